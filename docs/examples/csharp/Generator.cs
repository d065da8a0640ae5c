using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Stagesmith
{
    public enum Status { Ok, Failed, BadInput, OutOfMemory, InternalError }

    public class GenerationException : Exception
    {
        public readonly Status Status;

        public GenerationException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>The C interface. Any thread may call it.</summary>
    public static class Generator
    {
        const string Library = "stagesmith_c";

        /// <summary>The level's JSON, for JsonUtility.FromJson&lt;Level&gt;.</summary>
        public static string Generate(string preset, uint seed)
        {
            Status status = stagesmith_generate(ToUtf8(preset), seed, out IntPtr output);
            try
            {
                string text = output == IntPtr.Zero ? status.ToString() : Marshal.PtrToStringUTF8(output);
                if (status != Status.Ok) throw new GenerationException(status, text);
                return text;
            }
            finally
            {
                stagesmith_free(output);
            }
        }

        /// <summary>The seed that the editor would make of the same text.</summary>
        public static uint ParseSeed(string typed)
        {
            Status status = stagesmith_parse_seed(ToUtf8(typed), out uint seed);
            if (status != Status.Ok) throw new GenerationException(status, status.ToString());
            return seed;
        }

        // A string would be marshalled in the system's code page on Windows.
        static byte[] ToUtf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern Status stagesmith_generate(byte[] preset, uint seed, out IntPtr output);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern Status stagesmith_parse_seed(byte[] typed, out uint seed);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern void stagesmith_free(IntPtr output);
    }
}
