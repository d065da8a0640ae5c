"""Reads an exported .glb."""

import json
import struct


def scene_of(file):
    data = file.read_bytes()
    return json.loads(data[20:20 + struct.unpack("<I", data[12:16])[0]])


def placed_nodes(scene):
    """Each node with its place in the level."""

    def below(index, origin):
        node = scene["nodes"][index]
        place = tuple(round(a + b, 3) for a, b in zip(origin, node.get("translation", (0, 0, 0))))
        yield node, place
        for child in node.get("children", ()):
            yield from below(child, place)

    return [each for root in scene["scenes"][0]["nodes"] for each in below(root, (0, 0, 0))]
