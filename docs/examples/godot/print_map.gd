# Fills a dungeon map with no window, and prints what it then holds. Takes --level=FILE --tilesets=FOLDER [--floor=N].
extends SceneTree

const DungeonMap := preload("dungeon_map.gd")


func _init() -> void:
	var map := DungeonMap.new()
	map.tileset_folder = _option("tilesets", map.tileset_folder)
	var problem := map.show_floor(_option("level", ""), int(_option("floor", "0")))
	if problem.empty():
		_print_tiles("ground", map)
		_print_tiles("wall", map.walls)
		for marker in map.spawns.get_children():
			print("spawn %s %d %d" % [marker.get_meta("class"), marker.position.x, marker.position.y])
	else:
		printerr(problem)
	map.free()
	quit(0 if problem.empty() else 1)


# Each cell, its tile's id, and where that tile is in its atlas.
func _print_tiles(layer: String, map: TileMap) -> void:
	for cell in map.get_used_cells():
		var id := map.get_cellv(cell)
		var corner := map.tile_set.tile_get_region(id).position
		print("%s %d %d %d %d %d" % [layer, cell.x, cell.y, id, corner.x, corner.y])


func _option(key: String, fallback: String) -> String:
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--%s=" % key):
			return argument.trim_prefix("--%s=" % key)
	return fallback
