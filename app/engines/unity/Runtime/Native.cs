// The C functions and structs, as in stagesmith.h.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Stagesmith
{
    static class Native
    {
        const string Library = "stagesmith_c";

#pragma warning disable 649 // The marshaller assigns the fields.
        [StructLayout(LayoutKind.Sequential)]
        public struct Info
        {
            public IntPtr generator, hash;
            public uint seed;
            public int attempt, floor_count, theme_count;
            public IntPtr themes;
            public double tile_size;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Floor
        {
            public int width, height;
            public IntPtr cells, room_ids, themes, wall_masks;
            public int room_count, doorway_count, entity_count;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Room
        {
            public IntPtr type, node, template_name;
            public int x, y, width, height, theme, zone, distance;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Doorway
        {
            public IntPtr type, class_name;
            public int x, y, width, height, rotation, room, @lock;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Entity
        {
            public IntPtr type, class_name, item;
            public int x, y, rotation, room, @lock, blocking;
            public double strength;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Piece
        {
            public IntPtr name, class_name, theme;
            public int part, floors_down, rotation, @lock;
            public Triple position, size, travel;
            public double launch, strength;
        }
#pragma warning restore 649

        // A string would be marshalled in the system's code page on Windows.
        public static byte[] ToUtf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        /// <summary>Releases the message, and throws it unless the status is Ok.</summary>
        public static void Check(Status status, IntPtr message)
        {
            try
            {
                if (status == Status.Ok) return;
                string text = message == IntPtr.Zero ? status.ToString() : Marshal.PtrToStringUTF8(message);
                throw new GenerationException(status, text);
            }
            finally
            {
                stagesmith_free(message);
            }
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status stagesmith_generate(byte[] preset, uint seed, out IntPtr output);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status stagesmith_parse_seed(byte[] typed, out uint seed);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void stagesmith_free(IntPtr output);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status stagesmith_preset_open(byte[] preset, out PresetHandle opened, out IntPtr message);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void stagesmith_preset_close(IntPtr preset);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status stagesmith_level_make(
            PresetHandle preset, uint seed, out LevelHandle level, out IntPtr message);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void stagesmith_level_free(IntPtr level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr stagesmith_level_get_info(IntPtr level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr stagesmith_level_get_floor(IntPtr level, int floor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr stagesmith_level_get_room(IntPtr level, int floor, int index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr stagesmith_level_get_doorway(IntPtr level, int floor, int index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr stagesmith_level_get_entity(IntPtr level, int floor, int index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int stagesmith_level_piece_count(IntPtr level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr stagesmith_level_get_piece(IntPtr level, int index);
    }
}
