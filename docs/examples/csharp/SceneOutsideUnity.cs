// Stand-ins for the scene classes that the package uses, so that it compiles and runs under plain Mono. They only
// record what is done to them. Leave this file out of a Unity project.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
    }

    public struct Quaternion
    {
        public Vector3 eulerAngles;

        public static Quaternion Euler(float x, float y, float z) =>
            new Quaternion { eulerAngles = new Vector3(x, y, z) };
    }

    public class Object
    {
        public string name;

        public static GameObject Instantiate(GameObject original, Transform parent) => original.CopyUnder(parent);
        public static void Destroy(GameObject target) => DestroyImmediate(target);
        public static void DestroyImmediate(GameObject target) => target.transform.SetParent(null, false);
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform => gameObject.transform;
    }

    public class MonoBehaviour : Component { }

    public class Transform : Component
    {
        public Vector3 localPosition, localScale = new Vector3(1, 1, 1);
        public Quaternion localRotation;
        readonly List<Transform> children = new List<Transform>();
        Transform parent;

        public int childCount => children.Count;
        public Transform GetChild(int index) => children[index];

        public void SetParent(Transform newParent, bool worldPositionStays)
        {
            parent?.children.Remove(this);
            parent = newParent;
            parent?.children.Add(this);
        }
    }

    public class GameObject : Object
    {
        public readonly Transform transform;
        readonly List<Component> components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = new Transform { gameObject = this };
        }

        public bool activeSelf { get; private set; } = true;
        public void SetActive(bool value) => activeSelf = value;
        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));

        public bool TryGetComponent<T>(out T component) where T : Component =>
            (component = (T)components.Find(each => each is T)) != null;

        internal GameObject CopyUnder(Transform parent)
        {
            var copy = new GameObject(name);
            copy.transform.localScale = transform.localScale;
            copy.transform.SetParent(parent, false);
            foreach (Component component in components) copy.Add(component.GetType());
            return copy;
        }

        Component Add(Type type)
        {
            var component = (Component)Activator.CreateInstance(type);
            component.gameObject = this;
            components.Add(component);
            return component;
        }
    }

    public class TextAsset : Object
    {
        public readonly string text;

        public TextAsset(string text) { this.text = text; }
    }

    public static class Application
    {
        public static bool isPlaying => true;
    }

    public static class Debug
    {
        public static void LogWarning(object message, Object context) => Console.Error.WriteLine(message);
    }

    public class SerializeField : Attribute { }
    public class HideInInspector : Attribute { }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class ContextMenu : Attribute { public ContextMenu(string item) { } }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string item) { } }
}
