// Uses the Unity package as a game would, and prints the results for test_unity.py.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Stagesmith;
using UnityEngine;

static class UnityDriver
{
    static int Main(string[] arguments)
    {
        try
        {
            if (arguments[0] == "build") Build(File.ReadAllText(arguments[1]));
            else Read(File.ReadAllText(arguments[1]), uint.Parse(arguments[2]));
            return 0;
        }
        catch (GenerationException exception)
        {
            Console.Error.WriteLine(exception.Message);
            return (int)exception.Status;
        }
    }

    [Serializable]
    public class Setup
    {
        public string preset = null, seed = "", nextPreset = null;
        public int part = -1;
        public float tileSize = 0, floorHeight = 3, prefabScale = 1;
        public bool keepScale = false;
        public string[] prefabs = new string[0], leftOut = new string[0];
    }

    static void Build(string json)
    {
        var setup = JsonUtility.FromJson<Setup>(json);
        var builder = new GameObject("Builder").AddComponent<LevelBuilder>();
        builder.preset = new TextAsset(File.ReadAllText(setup.preset));
        builder.seed = setup.seed;
        builder.part = setup.part;
        builder.tileSize = setup.tileSize;
        builder.floorHeight = setup.floorHeight;
        builder.prefabs = setup.prefabs.Select(name => EntryFor(name, setup))
            .Concat(setup.leftOut.Select(name => new LevelBuilder.Entry { name = name })).ToArray();
        typeof(LevelBuilder).GetMethod("Start", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(builder, null);
        if (setup.nextPreset != null)
        {
            builder.preset = new TextAsset(File.ReadAllText(setup.nextPreset));
            PrintThrown("next", builder.Build);
        }
        foreach (Transform root in Children(builder.transform).Where(child => child.gameObject.activeSelf))
            foreach (Transform made in Children(root)) PrintPlaced(made);
    }

    static LevelBuilder.Entry EntryFor(string name, Setup setup)
    {
        var prefab = new GameObject(name);
        prefab.transform.localScale = new Vector3(setup.prefabScale, setup.prefabScale, setup.prefabScale);
        prefab.AddComponent<PlacedPiece>();
        return new LevelBuilder.Entry { name = name, prefab = prefab, keepScale = setup.keepScale };
    }

    static IEnumerable<Transform> Children(Transform parent) =>
        Enumerable.Range(0, parent.childCount).Select(parent.GetChild);

    static void PrintPlaced(Transform made)
    {
        made.gameObject.TryGetComponent(out PlacedPiece piece);
        Vector3[] vectors = { made.localPosition, made.localRotation.eulerAngles, made.localScale, piece.travel };
        var numbers = vectors.SelectMany(each => new[] { each.x, each.y, each.z })
            .Concat(new[] { piece.launch, piece.lockNumber, piece.strength });
        Console.WriteLine(string.Join("\t", "piece", made.gameObject.name, piece.part, piece.theme, piece.pieceName,
            piece.className, string.Join(" ", numbers)));
    }

    static void Read(string text, uint seed)
    {
        PresetHandle preset = PresetHandle.Open(text);
        LevelHandle level = preset.Make(seed);
        preset.Dispose();
        LevelInfo info = level.ReadInfo();
        GridFloor[] floors = Enumerable.Range(0, info.FloorCount).Select(level.ReadFloor).ToArray();
        PrintThrown("floor", () => level.ReadFloor(info.FloorCount));
        level.Dispose();
        PrintThrown("level", () => level.ReadPieces());
        PrintThrown("preset", () => preset.Make(seed));
        PrintThrown("empty", () => new LevelHandle().ReadInfo());
        Console.WriteLine(Json(new object[] { info, floors }));
    }

    static void PrintThrown(string label, Action action)
    {
        try
        {
            action();
        }
        catch (Exception exception)
        {
            Console.WriteLine($"thrown {label} {exception.GetType().Name}");
        }
    }

    static string Json(object value)
    {
        if (value is string || value is Enum) return $"\"{value}\"";
        if (value is Array items) return $"[{string.Join(",", items.Cast<object>().Select(Json))}]";
        if (value is IConvertible) return value.ToString().ToLowerInvariant();
        var fields = value.GetType().GetFields().Select(field => $"\"{field.Name}\":{Json(field.GetValue(value))}");
        return "{" + string.Join(",", fields) + "}";
    }
}
