using System;
using System.Runtime.InteropServices;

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
        /// <summary>The level's JSON, for JsonUtility.FromJson&lt;Level&gt;.</summary>
        public static string Generate(string preset, uint seed)
        {
            Status status = Native.stagesmith_generate(Native.ToUtf8(preset), seed, out IntPtr output);
            try
            {
                string text = output == IntPtr.Zero ? status.ToString() : Marshal.PtrToStringUTF8(output);
                if (status != Status.Ok) throw new GenerationException(status, text);
                return text;
            }
            finally
            {
                Native.stagesmith_free(output);
            }
        }

        /// <summary>The seed that the editor would make of the same text.</summary>
        public static uint ParseSeed(string typed)
        {
            Status status = Native.stagesmith_parse_seed(Native.ToUtf8(typed), out uint seed);
            if (status != Status.Ok) throw new GenerationException(status, status.ToString());
            return seed;
        }
    }
}
