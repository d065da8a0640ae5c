using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Stagesmith
{
    /// <summary>A level in the library's memory. Any thread may read it. Each method returns a copy, which stays valid
    /// after the handle is disposed of.</summary>
    public sealed class LevelHandle : SafeHandle
    {
        // The marshaller calls this.
        public LevelHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public LevelInfo ReadInfo() => WhileOpen(() =>
        {
            var info = Marshal.PtrToStructure<Native.Info>(Native.stagesmith_level_get_info(handle));
            return new LevelInfo
            {
                Generator = Text(info.generator), Hash = Text(info.hash), Seed = info.seed, Attempt = info.attempt,
                FloorCount = info.floor_count, TileSize = info.tile_size,
                Themes = Items(info.theme_count, i => Text(Marshal.ReadIntPtr(info.themes, i * IntPtr.Size))),
            };
        });

        /// <summary>Only a dungeon and a flow have floors.</summary>
        public GridFloor ReadFloor(int index) => WhileOpen(() =>
        {
            IntPtr found = Native.stagesmith_level_get_floor(handle, index);
            if (found == IntPtr.Zero) throw new ArgumentOutOfRangeException(nameof(index), "There is no such floor.");
            var floor = Marshal.PtrToStructure<Native.Floor>(found);
            int area = floor.width * floor.height;
            var roomIds = new int[area];
            Marshal.Copy(floor.room_ids, roomIds, 0, area);
            return new GridFloor
            {
                Width = floor.width, Height = floor.height, RoomIds = roomIds,
                Cells = Array.ConvertAll(Bytes(floor.cells, area), cell => (GridCell)cell),
                Themes = Bytes(floor.themes, area), WallMasks = Bytes(floor.wall_masks, area),
                Rooms = Items(floor.room_count, i => RoomAt(index, i)),
                Doorways = Items(floor.doorway_count, i => DoorwayAt(index, i)),
                Entities = Items(floor.entity_count, i => EntityAt(index, i)),
            };
        });

        /// <summary>Everything to put in the world, for any generator.</summary>
        public Piece[] ReadPieces() => WhileOpen(() =>
        {
            int count = Native.stagesmith_level_piece_count(handle);
            if (count < 0) throw new GenerationException(Status.OutOfMemory, Status.OutOfMemory.ToString());
            // Many pieces have the same few names, so each name is copied once.
            var texts = new Dictionary<IntPtr, string>();
            Func<IntPtr, string> shared = at => texts.TryGetValue(at, out string text) ? text : texts[at] = Text(at);
            return Items(count, i =>
            {
                var piece = Marshal.PtrToStructure<Native.Piece>(Native.stagesmith_level_get_piece(handle, i));
                return new Piece
                {
                    Name = shared(piece.name), Class = shared(piece.class_name), Theme = shared(piece.theme),
                    Part = piece.part, FloorsDown = piece.floors_down, Rotation = piece.rotation, Lock = piece.@lock,
                    Position = piece.position, Size = piece.size, Travel = piece.travel,
                    Launch = piece.launch, Strength = piece.strength,
                };
            });
        });

        protected override bool ReleaseHandle()
        {
            Native.stagesmith_level_free(handle);
            return true;
        }

        GridRoom RoomAt(int floor, int index)
        {
            var room = Marshal.PtrToStructure<Native.Room>(Native.stagesmith_level_get_room(handle, floor, index));
            return new GridRoom
            {
                Type = Text(room.type), Node = Text(room.node), Template = Text(room.template_name),
                X = room.x, Y = room.y, Width = room.width, Height = room.height,
                Theme = room.theme, Zone = room.zone, Distance = room.distance,
            };
        }

        GridDoorway DoorwayAt(int floor, int index)
        {
            IntPtr found = Native.stagesmith_level_get_doorway(handle, floor, index);
            var doorway = Marshal.PtrToStructure<Native.Doorway>(found);
            return new GridDoorway
            {
                Type = Text(doorway.type), Class = Text(doorway.class_name),
                X = doorway.x, Y = doorway.y, Width = doorway.width, Height = doorway.height,
                Rotation = doorway.rotation, Room = doorway.room, Lock = doorway.@lock,
            };
        }

        GridEntity EntityAt(int floor, int index)
        {
            IntPtr found = Native.stagesmith_level_get_entity(handle, floor, index);
            var entity = Marshal.PtrToStructure<Native.Entity>(found);
            return new GridEntity
            {
                Type = Text(entity.type), Class = Text(entity.class_name), Item = Text(entity.item),
                X = entity.x, Y = entity.y, Rotation = entity.rotation, Room = entity.room, Lock = entity.@lock,
                Blocking = entity.blocking != 0, Strength = entity.strength,
            };
        }

        // Keeps the level's memory until `read` returns, even if another thread disposes of the handle.
        T WhileOpen<T>(Func<T> read)
        {
            if (IsInvalid) throw new InvalidOperationException("This handle has no level. Use PresetHandle.Make.");
            bool held = false;
            try
            {
                DangerousAddRef(ref held);
                return read();
            }
            finally
            {
                if (held) DangerousRelease();
            }
        }

        static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

        static byte[] Bytes(IntPtr first, int count)
        {
            var bytes = new byte[count];
            Marshal.Copy(first, bytes, 0, count);
            return bytes;
        }

        static T[] Items<T>(int count, Func<int, T> itemAt)
        {
            var items = new T[count];
            for (int i = 0; i < count; ++i) items[i] = itemAt(i);
            return items;
        }
    }
}
