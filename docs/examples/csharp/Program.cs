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
                    Spawn(Array.Find(level.run.prototypes, used => used.id == room.prototype).asset_key, room.x, room.y);
                break;
            case "rings":
                foreach (Element element in level.rings.elements) Spawn(element.@class, element.x, element.y);
                break;
        }
    }

    static void Spawn(string prefab, float x, float y) =>
        Console.WriteLine(FormattableString.Invariant($"spawn {prefab} {x} {y}"));
}
