using System;
using System.Collections.Generic;
using UnityEngine;

namespace Stagesmith
{
    /// <summary>Builds a level of any generator from prefabs, placed as by `--format instances --up y`.</summary>
    [AddComponentMenu("Stagesmith/Level Builder")]
    public class LevelBuilder : MonoBehaviour
    {
        [Serializable]
        public class Entry
        {
            [Tooltip("A class, such as Chest, or a piece's name, such as wall_corner.")]
            public string name;
            [Tooltip("With none, these pieces are left out without a warning.")]
            public GameObject prefab;
            [Tooltip("Leaves the prefab's scale alone. Otherwise it is multiplied by the piece's size.")]
            public bool keepScale;
        }

        [Serializable]
        class SavedSeed
        {
            public uint seed = 1;
        }

        [Tooltip("An exported preset or level.")]
        public TextAsset preset;
        [Tooltip("A number or any text. When it is empty, the file's own seed is used.")]
        public string seed = "";
        [Tooltip("The floor, or the level of a run, from 0. With -1, all are built.")]
        public int part = 0;
        [Tooltip("World units to a cell or a unit. With 0, the level's own.")]
        public float tileSize = 0;
        [Tooltip("How far a dungeon's floors lie under each other, in cells.")]
        public float floorHeight = 3;
        public bool buildOnStart = true;
        public Entry[] prefabs = new Entry[0];

        [SerializeField, HideInInspector]
        GameObject root;

        /// <summary>The parent of the pieces; null when no level is built.</summary>
        public GameObject Root => root;

        void Start()
        {
            if (buildOnStart) Build();
        }

        /// <summary>Makes the level of the preset and the seed, and builds it. After an exception, such as a
        /// GenerationException, the level that was built before is still there.</summary>
        [ContextMenu("Build")]
        public void Build()
        {
            if (preset == null) throw new InvalidOperationException("The level builder has no preset.");
            string text = preset.text;
            using (PresetHandle opened = PresetHandle.Open(text))
            using (LevelHandle level = opened.Make(SeedFor(text)))
                BuildFrom(level);
        }

        /// <summary>Builds a level that was made already, perhaps on another thread.</summary>
        public void BuildFrom(LevelHandle level)
        {
            double scale = tileSize > 0 ? tileSize : level.ReadInfo().TileSize;
            Piece[] pieces = Array.FindAll(level.ReadPieces(), piece => part < 0 || piece.Part == part);
            if (pieces.Length == 0 && part > 0) throw new InvalidOperationException($"The level has no part {part}.");
            var table = new Dictionary<string, Entry>();
            foreach (Entry entry in prefabs)
                if (!string.IsNullOrEmpty(entry.name)) table[entry.name] = entry;

            Clear();
            root = new GameObject("Level");
            // Under an inactive parent, a prefab's Awake waits until every piece is in its place.
            root.SetActive(false);
            root.transform.SetParent(transform, false);
            var missing = new SortedSet<string>(StringComparer.Ordinal);
            foreach (Piece piece in pieces)
            {
                if (!table.TryGetValue(piece.Class, out Entry entry) && !table.TryGetValue(piece.Name, out entry))
                    missing.Add(piece.Class == "" ? piece.Name : $"{piece.Class} ({piece.Name})");
                else if (entry.prefab != null)
                    Place(piece, entry, scale);
            }
            root.SetActive(true);
            if (missing.Count > 0) Debug.LogWarning("No prefab for: " + string.Join(", ", missing), this);
        }

        [ContextMenu("Clear")]
        public void Clear()
        {
            if (root == null) return;
            // Destroy waits for the end of the frame, and until then the old colliders would overlap the new ones.
            root.SetActive(false);
            if (Application.isPlaying) Destroy(root);
            else DestroyImmediate(root);
            root = null;
        }

        uint SeedFor(string text) =>
            string.IsNullOrEmpty(seed) ? JsonUtility.FromJson<SavedSeed>(text).seed : Generator.ParseSeed(seed);

        void Place(Piece piece, Entry entry, double scale)
        {
            GameObject made = Instantiate(entry.prefab, root.transform);
            Triple at = piece.Position, size = piece.Size, travel = piece.Travel;
            made.transform.localPosition = Scaled(at.East, at.Up - floorHeight * piece.FloorsDown, -at.South, scale);
            made.transform.localRotation = Quaternion.Euler(0, piece.Rotation, 0);
            if (!entry.keepScale)
                made.transform.localScale =
                    Vector3.Scale(made.transform.localScale, Scaled(size.East, size.Up, size.South, scale));
            if (!made.TryGetComponent(out PlacedPiece placed)) return;
            placed.pieceName = piece.Name;
            placed.className = piece.Class;
            placed.theme = piece.Theme;
            placed.part = piece.Part;
            placed.lockNumber = piece.Lock;
            placed.strength = (float)piece.Strength;
            placed.travel = Scaled(travel.East, travel.Up, -travel.South, scale);
            placed.launch = (float)(piece.Launch * scale);
        }

        static Vector3 Scaled(double x, double y, double z, double scale) =>
            new Vector3((float)(x * scale), (float)(y * scale), (float)(z * scale));
    }
}
