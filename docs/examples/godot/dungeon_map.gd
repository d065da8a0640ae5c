# One floor of an exported dungeon or flow, for Godot 3. This map holds the ground, and its children the walls and the spawns.
extends TileMap

const ROCK := " "
const PIT := "~"
const THEME_LETTERS := "0123456789abcdefghijklmnopqrstuvwxyz"

# Holds layout.json, and a PNG named as each of the level's tilesets: stone.png for builtin:stone.
export(String, DIR) var tileset_folder: String = "res://tilesets"

var walls := TileMap.new()
var spawns := Node2D.new()


func _init() -> void:
	add_child(walls)
	add_child(spawns)


# Returns why the floor cannot be shown, or "" when it is.
func show_floor(level_path: String, floor_index: int) -> String:
	var level := _read_json(level_path)
	var content: Dictionary = level.get("dungeon", level.get("flow", {}))
	if content.empty():
		return "%s is not an exported dungeon or flow" % level_path
	if floor_index < 0 or floor_index >= content.floors.size():
		return "%s has no floor %d" % [level_path, floor_index]
	var layout := _read_json(tileset_folder.plus_file("layout.json"))
	if layout.empty():
		return "%s has no layout.json" % tileset_folder
	var problem := _make_tile_set(level.preset.params.themes, layout)
	if problem.empty():
		_fill(content.floors[floor_index], layout)
		_mark_spawns(content.floors[floor_index].entities)
	return problem


func _make_tile_set(themes: Array, layout: Dictionary) -> String:
	var tiles := TileSet.new()
	var columns := int(layout.columns)
	for theme in themes.size():
		var file: String = themes[theme].tileset.trim_prefix("builtin:").get_file().get_basename() + ".png"
		var atlas := _load_texture(tileset_folder.plus_file(file))
		if atlas == null:
			return "%s has no %s" % [tileset_folder, file]
		var size := atlas.get_size() / Vector2(columns, layout.rows)
		if theme == 0:
			cell_size = size
		elif size != cell_size:
			return "the tiles of %s differ in size from the first theme's" % file
		for tile in range(columns * int(layout.rows)):
			var id := _tile_id(theme, tile, layout)
			tiles.create_tile(id)
			tiles.tile_set_texture(id, atlas)
			tiles.tile_set_region(id, Rect2(Vector2(tile % columns, tile / columns) * size, size))
	tile_set = tiles
	walls.tile_set = tiles
	walls.cell_size = cell_size
	return ""


func _fill(plan: Dictionary, layout: Dictionary) -> void:
	clear()
	walls.clear()
	# Godot reads every JSON number as a float.
	var width := int(plan.width)
	for y in int(plan.height):
		for x in width:
			if not plan.cells[y][x] in [ROCK, PIT]:
				set_cell(x, y, _tile_id(_theme_at(plan, x, y), int(layout.floor_tile), layout))
	for i in plan.walls.cells.size():
		var x := int(plan.walls.cells[i]) % width
		var y := int(plan.walls.cells[i]) / width
		var tile: int = layout.wall_masks.find(plan.walls.masks[i])
		walls.set_cell(x, y, _tile_id(_theme_at(plan, x, y), tile, layout))


# A game would instance the scene that each class names.
func _mark_spawns(entities: Array) -> void:
	for old in spawns.get_children():
		old.free()
	for entity in entities:
		var marker := Position2D.new()
		marker.position = map_to_world(Vector2(entity.x, entity.y)) + cell_size / 2
		marker.rotation_degrees = entity.rotation
		marker.set_meta("class", entity["class"])
		spawns.add_child(marker)


static func _theme_at(plan: Dictionary, x: int, y: int) -> int:
	return THEME_LETTERS.find(plan.theme_cells[y][x])


static func _tile_id(theme: int, tile: int, layout: Dictionary) -> int:
	return theme * int(layout.columns * layout.rows) + tile


# An exported game holds imported textures and no PNG files, so only a path outside the project is read as a file.
static func _load_texture(path: String) -> Texture:
	if path.begins_with("res://"):
		return load(path) as Texture
	var image := Image.new()
	if not File.new().file_exists(path) or image.load(path) != OK:
		return null
	var texture := ImageTexture.new()
	texture.create_from_image(image, 0)
	return texture


static func _read_json(path: String) -> Dictionary:
	var file := File.new()
	if file.open(path, File.READ) != OK:
		return {}
	var parsed := JSON.parse(file.get_as_text())
	return parsed.result if parsed.result is Dictionary else {}
