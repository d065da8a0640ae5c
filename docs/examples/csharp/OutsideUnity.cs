// Lets the example run under plain Mono. Leave this file out of a Unity project.
using System;
using System.Collections;
using System.Globalization;
using System.Reflection;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    /// <summary>Reads well-formed JSON by the rules of Unity's class: public fields of [Serializable] classes, by exact
    /// name, with no lists of lists and no dictionaries. It throws where Unity would quietly skip a field's type.</summary>
    public static class JsonUtility
    {
        static readonly Regex Token = new Regex(@"""(?:[^""\\]|\\.)*""|[\[\]{}]|[^\s,:\[\]{}]+");

        public static T FromJson<T>(string json)
        {
            Match token = Token.Match(json);
            return (T)Read(typeof(T), ref token);
        }

        static string Take(ref Match token)
        {
            if (!token.Success) throw new ArgumentException("The JSON ends early.");
            string text = token.Value;
            token = token.NextMatch();
            return text;
        }

        static string Unquoted(string text) => Regex.Unescape(text.Substring(1, text.Length - 2));

        static object Read(Type type, ref Match token)
        {
            string first = Take(ref token);
            if (type == typeof(string) && first[0] == '"') return Unquoted(first);
            if (type.IsPrimitive) return Convert.ChangeType(first, type, CultureInfo.InvariantCulture);
            if (first == "[" && type.IsArray && !type.GetElementType().IsArray)
                return ReadItems(type.GetElementType(), ref token);
            if (first == "{" && type.IsSerializable && !type.IsGenericType) return ReadFields(type, ref token);
            throw new ArgumentException($"JsonUtility cannot fill a {type} from {first}");
        }

        static Array ReadItems(Type itemType, ref Match token)
        {
            var items = new ArrayList();
            while (token.Value != "]") items.Add(Read(itemType, ref token));
            Take(ref token);
            return items.ToArray(itemType);
        }

        static object ReadFields(Type type, ref Match token)
        {
            object result = Activator.CreateInstance(type);
            while (token.Value != "}")
            {
                FieldInfo field = type.GetField(Unquoted(Take(ref token)), BindingFlags.Public | BindingFlags.Instance);
                if (field == null || field.IsInitOnly) Skip(ref token);
                else field.SetValue(result, Read(field.FieldType, ref token));
            }
            Take(ref token);
            return result;
        }

        static void Skip(ref Match token)
        {
            int depth = 0;
            do
            {
                string text = Take(ref token);
                if (text == "{" || text == "[") ++depth;
                if (text == "}" || text == "]") --depth;
            } while (depth > 0);
        }
    }
}
