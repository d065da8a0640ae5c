// Makes a level from a preset file and a seed, and lists what a game would put in its scene.
using System;
using System.IO;
using Stagesmith;
using UnityEngine;

static class Program
{
    static int Main(string[] arguments)
    {
        if (arguments.Length != 2)
        {
            Console.Error.WriteLine("Usage: mono example.exe PRESET SEED");
            return 2;
        }
        try
        {
            string json = Generator.Generate(File.ReadAllText(arguments[0]), Generator.ParseSeed(arguments[1]));
            Populate(JsonUtility.FromJson<Level>(json));
            return 0;
        }
        catch (GenerationException exception)
        {
            Console.Error.WriteLine(exception.Message);
            return (int)exception.Status;
        }
    }

    static void Populate(Level level)
    {
        switch (level.generator)
        {
            case "dungeon":
                foreach (Entity entity in level.dungeon.floors[0].entities) Spawn(entity.@class, entity.x, entity.y);
                break;
            case "flow":
                foreach (Entity entity in level.flow.floors[0].entities) Spawn(entity.@class, entity.x, entity.y);
                break;
            case "run":
                foreach (RunRoom room in level.run.levels[0].rooms)
                    SpawnRoom(Array.Find(level.run.prototypes, used => used.id == room.prototype), room);
                break;
            case "rings":
                foreach (Element element in level.rings.elements) Spawn(element.@class, element.x, element.y);
                break;
        }
    }

    static void SpawnRoom(Prototype prototype, RunRoom room)
    {
        Spawn(prototype.asset_key, room.x, room.y);
        foreach (Marker marker in prototype.markers)
            Spawn(marker.@class == "" ? marker.type : marker.@class, room.x + marker.x, room.y + marker.y);
        foreach (Platform platform in prototype.platforms)
        {
            float x = room.x + platform.x, y = room.y + platform.y;
            if (platform.kind == "slope_up" || platform.kind == "slope_down")
                Console.WriteLine(FormattableString.Invariant($"{platform.kind} {x} {y} {platform.width} {platform.height}"));
            if (platform.kind == "spring")
                Console.WriteLine(FormattableString.Invariant($"spring {x} {y} {platform.launch}"));
            if (platform.travel_x != 0 || platform.travel_y != 0)
                Console.WriteLine(FormattableString.Invariant($"move {x} {y} {platform.travel_x} {platform.travel_y}"));
        }
    }

    static void Spawn(string prefab, float x, float y) =>
        Console.WriteLine(FormattableString.Invariant($"spawn {prefab} {x} {y}"));
}
