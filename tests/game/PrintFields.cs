// Fills the example's classes from a level file, and prints every field with its path.
using System;
using System.IO;

static class PrintFields
{
    static void Main(string[] arguments) =>
        Print("", UnityEngine.JsonUtility.FromJson<Stagesmith.Level>(File.ReadAllText(arguments[0])));

    static void Print(string path, object value)
    {
        if (value is Array items)
            for (int i = 0; i < items.Length; ++i) Print($"{path}/{i}", items.GetValue(i));
        else if (value is IConvertible)
            Console.WriteLine(FormattableString.Invariant($"{path}={value}"));
        else if (value != null)
            foreach (var field in value.GetType().GetFields()) Print($"{path}/{field.Name}", field.GetValue(value));
    }
}
