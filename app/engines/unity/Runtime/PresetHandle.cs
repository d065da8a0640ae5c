using System;
using System.Runtime.InteropServices;

namespace Stagesmith
{
    /// <summary>A preset that is read once, for many seeds. Any thread may use it. Its levels stay valid after it is
    /// disposed of.</summary>
    public sealed class PresetHandle : SafeHandle
    {
        // The marshaller calls this.
        public PresetHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Takes the text of a preset or of an exported level. Throws GenerationException.</summary>
        public static PresetHandle Open(string text)
        {
            Status status = Native.stagesmith_preset_open(Native.ToUtf8(text), out var preset, out IntPtr message);
            Native.Check(status, message);
            return preset;
        }

        /// <summary>Throws GenerationException when the seed gives no level that keeps the rules.</summary>
        public LevelHandle Make(uint seed)
        {
            Status status = Native.stagesmith_level_make(this, seed, out var level, out IntPtr message);
            Native.Check(status, message);
            return level;
        }

        protected override bool ReleaseHandle()
        {
            Native.stagesmith_preset_close(handle);
            return true;
        }
    }
}
