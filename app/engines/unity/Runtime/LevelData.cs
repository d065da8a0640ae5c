// What a LevelHandle returns. On a grid, x runs right and y down, in cells. Rotations are degrees clockwise from north.
using System.Runtime.InteropServices;

namespace Stagesmith
{
    public sealed class LevelInfo
    {
        public string Generator, Hash;
        public uint Seed;
        /// <summary>From 1.</summary>
        public int Attempt;
        /// <summary>0 for a level that is not on a grid.</summary>
        public int FloorCount;
        public string[] Themes;
        /// <summary>World units to a cell; 1 off a grid.</summary>
        public double TileSize;
    }

    public enum GridCell : byte { Rock, Wall, Floor, Corridor, Doorway, Pit }

    /// <summary>Each list of cells has Width * Height items, row by row.</summary>
    public sealed class GridFloor
    {
        public int Width, Height;
        public GridCell[] Cells;
        /// <summary>-1 outside every room.</summary>
        public int[] RoomIds;
        /// <summary>An index into the level's themes, plus 1; 0 for rock.</summary>
        public byte[] Themes;
        /// <summary>For a wall, its neighbouring walls: N 1, NE 2, E 4 and so on to NW 128.</summary>
        public byte[] WallMasks;
        public GridRoom[] Rooms;
        public GridDoorway[] Doorways;
        public GridEntity[] Entities;
    }

    public sealed class GridRoom
    {
        public string Type;
        /// <summary>Empty in a dungeon.</summary>
        public string Node, Template;
        public int X, Y, Width, Height;
        /// <summary>An index into the level's themes.</summary>
        public int Theme;
        public int Zone, Distance;
    }

    public sealed class GridDoorway
    {
        public string Type, Class;
        public int X, Y, Width, Height, Rotation, Room;
        /// <summary>From 1; 0 for none.</summary>
        public int Lock;
    }

    public sealed class GridEntity
    {
        public string Type, Class, Item;
        public int X, Y, Rotation;
        /// <summary>-1 in a corridor.</summary>
        public int Room;
        /// <summary>What a key opens.</summary>
        public int Lock;
        public bool Blocking;
        public double Strength;
    }

    /// <summary>In cells or units.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Triple
    {
        public double East, South, Up;
    }

    /// <summary>One thing to put in the world.</summary>
    public struct Piece
    {
        public string Name, Theme;
        /// <summary>Empty for a part of the building.</summary>
        public string Class;
        /// <summary>Its floor, or its level of a run.</summary>
        public int Part;
        /// <summary>How many floor heights it lies below Position.</summary>
        public int FloorsDown;
        public int Rotation, Lock;
        public Triple Position, Size, Travel;
        public double Launch, Strength;
    }
}
