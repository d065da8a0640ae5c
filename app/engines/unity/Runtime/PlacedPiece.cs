using UnityEngine;

namespace Stagesmith
{
    /// <summary>Add this to a prefab's root, and LevelBuilder fills it in before the prefab's Awake.</summary>
    [AddComponentMenu("Stagesmith/Placed Piece")]
    public class PlacedPiece : MonoBehaviour
    {
        public string pieceName, className, theme;
        [Tooltip("Its floor, or its level of a run.")]
        public int part;
        [Tooltip("A door's lock, or the lock that a key opens; 0 for none.")]
        public int lockNumber;
        public float strength;
        [Tooltip("How far a moving platform goes, in the builder's space.")]
        public Vector3 travel;
        [Tooltip("How high a spring throws, in the builder's space.")]
        public float launch;
    }
}
