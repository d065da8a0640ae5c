// A level's JSON, but for its preset. JsonUtility goes by name, so the fields are spelt as in the file.
using System;

namespace Stagesmith
{
    /// <summary>Of dungeon, flow, run and rings, only the one that `generator` names is filled.</summary>
    [Serializable]
    public class Level
    {
        public string format, generator, hash;
        public int format_version, attempt;
        public uint seed;
        public Metrics metrics;
        public Problem[] problems;
        public Dungeon dungeon;
        public Flow flow;
        public Run run;
        public Rings rings;
    }

    /// <summary>Those of other generators stay at 0.</summary>
    [Serializable]
    public class Metrics
    {
        public int room_count;
        public int special_room_count, loop_count, dead_end_count, boss_distance;
        public int chest_count, enemy_count, trap_count, trapdoor_count;
        public int solution_length, level_width, level_height, corridor_length, template_count, step_back_count;
        public int backtracking, key_detour;
        public float peak_difficulty;
        public int elite_count, reward_count, repeat_count;
        public float peak_pressure;
        public int element_count, hostile_count, repair_count;
        public float closest_pair;
    }

    [Serializable]
    public class Problem
    {
        public string severity, rule, message, remedy;
        public string[] @params;
    }

    /// <summary>In cells, with y running down.</summary>
    [Serializable]
    public class Dungeon
    {
        public float tile_size;
        public string[] themes;
        public Floor[] floors;
    }

    /// <summary>A dungeon with one floor, whose rooms come from templates.</summary>
    [Serializable]
    public class Flow : Dungeon
    {
        /// <summary>The name of each lock's key, from lock 1.</summary>
        public string[] keys;
        public Template[] templates;
    }

    [Serializable]
    public class Template
    {
        public string id, shape;
        public string[] tags, cells;
        public float weight;
        public bool rotate, mirror, furnish;
        public int max_uses;
        public TemplateDoor[] doors;
        public TemplateEntity[] entities;
    }

    [Serializable]
    public class TemplateDoor : Area
    {
        public int opening;
        public string socket;
        public bool required;
    }

    [Serializable]
    public class TemplateEntity
    {
        public string type, @class, facing;
        public int x, y;
        public float chance;
    }

    [Serializable]
    public class Floor
    {
        public uint seed;
        public int width, height;
        public string[] cells, theme_cells;
        public Walls walls;
        public DungeonRoom[] rooms;
        public Edge[] edges;
        public Doorway[] doorways;
        public Entity[] entities;
        public Area[] partitions;
        public Link[] connections;
        public bool connections_complete;
        // Only a flow has this.
        public int[] solution;
    }

    [Serializable]
    public class Walls
    {
        public int[] cells, masks, open_masks;
    }

    [Serializable]
    public class Area
    {
        public int x, y, width, height;
    }

    [Serializable]
    public class DungeonRoom : Area
    {
        public string type, theme;
        public int zone, distance;
        public float progress;
        public bool pinned;
        // Only a flow has these.
        public string node, template;
        public string[] shape;
        public int origin_x, origin_y, rotation;
        public bool mirrored;
    }

    [Serializable]
    public class Edge
    {
        public int a, b;
        public string kind, theme;
        // Only a flow has these.
        public int @lock, length;
    }

    [Serializable]
    public class Doorway : Area
    {
        public string @class;
        public int rotation, @lock;
        public bool door;
        // Only a flow has these.
        public int room;
        public bool secret, one_way;
    }

    [Serializable]
    public class Entity
    {
        public string type, @class, item;
        public int x, y, rotation, room, @lock;
        public bool blocking;
        public float strength;
    }

    /// <summary>In units, with y running up.</summary>
    [Serializable]
    public class Run
    {
        public Prototype[] prototypes;
        public RunLevel[] levels;
    }

    [Serializable]
    public class Prototype
    {
        public string id, label, world, type, shape, asset_key;
        public float width, height, weight;
        public int min_index, max_index;
        public Point entry, exit;
        public Platform[] platforms;
        public bool requires_jump, requires_vertical_travel;
        // A room with no markers leaves them out.
        public Marker[] markers = new Marker[0];
        /// <summary>The parameters of the abilities that the room needs, such as "air_jumps".</summary>
        public string[] needs;
        public string grade;
    }

    [Serializable]
    public class Point
    {
        public float x, y;
    }

    [Serializable]
    public class Platform
    {
        public float x, y, width, height;
        public string kind;
        // A spring has a launch, and a moving platform a travel. Otherwise they stay 0.
        public float launch, travel_x, travel_y;
    }

    [Serializable]
    public class Marker
    {
        public string type, @class;
        public float x, y;
    }

    [Serializable]
    public class RunLevel
    {
        public string world;
        public uint seed;
        public string[] asset_keys;
        public RunRoom[] rooms;
    }

    [Serializable]
    public class RunRoom
    {
        public int index;
        public string type, prototype;
        public float x, y;
        public Difficulty difficulty;
    }

    [Serializable]
    public class Difficulty
    {
        public int total_rooms, weapon_mod_count, world_count, synergy_count;
        public float upgrade_score, purity, pressure;
    }

    /// <summary>In units, about (0, 0).</summary>
    [Serializable]
    public class Rings
    {
        public float[] radii;
        public Element[] elements;
        public RingPath[] paths;
        public Link[] links, cross_links;
    }

    [Serializable]
    public class Element
    {
        public string type, @class, name;
        public int ring, reveal_ms, unlock_level, parent;
        public float angle, radius, x, y, size, health, reward;
    }

    [Serializable]
    public class RingPath
    {
        public Point[] points;
    }

    [Serializable]
    public class Link
    {
        public int a, b;
    }
}
