class_name StagesmithLevel
extends Node2D
## One floor of an exported dungeon or flow, as tile layers with collision and a scene for each
## entity and doorway. It needs Godot 4.3 or later.

## Emitted for each entity and doorway, once its node is a child of [member spawns].
signal spawned(node: Node2D, fields: Dictionary)

const LEVEL_FORMAT := "stagesmith-level"
const ROCK := " "
const PIT := "~"
const THEME_LETTERS := "0123456789abcdefghijklmnopqrstuvwxyz"
## The fields that are not whole numbers. Godot reads every JSON number as a float.
const DECIMAL_FIELDS := ["strength"]

# The atlas has THEME_ROWS rows for each theme, and then a row that starts with the pit.
const COLUMNS := 8
const THEME_ROWS := 6
const FLOOR_TILE := 47
const WALL_MASKS := [
	0, 1, 4, 5, 7, 16, 17, 20, 21, 23, 28, 29, 31, 64, 65, 68,
	69, 71, 80, 81, 84, 85, 87, 92, 93, 95, 112, 113, 116, 117, 119, 124,
	125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255,
]

const SOURCE_ID := 0
const WALL_PHYSICS := 0
const PIT_PHYSICS := 1

## The exported level.
@export var level: JSON
## The tile atlas that was exported from the same preset.
@export var atlas: Texture2D
## Counted from 0, from the top.
@export var floor_index: int = 0
## Holds a scene for each class, such as Chest.tscn.
@export_dir var scene_folder: String = "res://scenes"
## A PackedScene for a class name. It is used before [member scene_folder].
@export var scenes: Dictionary = {}
## Turns each scene to the way it faces. Draw the scenes facing up.
@export var rotate_spawns: bool = true
@export_flags_2d_physics var wall_collision_layer: int = 1
@export_flags_2d_physics var pit_collision_layer: int = 1
@export var build_on_ready: bool = true

var ground := TileMapLayer.new()
var pits := TileMapLayer.new()
var walls := TileMapLayer.new()
var spawns := Node2D.new()


func _init() -> void:
	ground.name = "Ground"
	pits.name = "Pits"
	walls.name = "Walls"
	spawns.name = "Spawns"
	for child: Node2D in [ground, pits, walls, spawns]:
		add_child(child)


func _ready() -> void:
	if build_on_ready:
		var problem := build()
		if problem != "":
			push_error(problem)


## Replaces the floor that is shown. Returns "", or why it cannot, and then changes nothing.
func build() -> String:
	var content := _content()
	if content.is_empty():
		return "Level is not an exported dungeon or flow."
	var floors: Array = content["floors"]
	if floor_index < 0 or floor_index >= floors.size():
		return "The level has no floor %d." % floor_index
	if atlas == null:
		return "Atlas is not set."
	var themes: Array = content["themes"]
	var rows := themes.size() * THEME_ROWS + 1
	var side := floori(atlas.get_width() / float(COLUMNS))
	if atlas.get_width() != side * COLUMNS or atlas.get_height() != side * rows:
		return "Atlas must be %d by %d square tiles. Export it from this level." % [COLUMNS, rows]

	clear()
	var tile_set := _make_tile_set(themes.size(), side)
	for layer: TileMapLayer in [ground, pits, walls]:
		layer.tile_set = tile_set
	var plan: Dictionary = floors[floor_index]
	_fill_cells(plan, themes.size())
	_fill_walls(plan)
	for doorway: Dictionary in plan["doorways"]:
		var fields := _with_whole_numbers(doorway)
		fields["type"] = _doorway_type(doorway)
		_spawn(fields, Vector2i(int(doorway["width"]), int(doorway["height"])))
	for entity: Dictionary in plan["entities"]:
		_spawn(_with_whole_numbers(entity), Vector2i(1, 1))
	return ""


## Removes the tiles and the spawned nodes.
func clear() -> void:
	for layer: TileMapLayer in [ground, pits, walls]:
		layer.clear()
	for child in spawns.get_children():
		spawns.remove_child(child)
		child.queue_free()


func _content() -> Dictionary:
	if level == null or not (level.data is Dictionary):
		return {}
	var root: Dictionary = level.data
	if root.get("format", "") != LEVEL_FORMAT:
		return {}
	return root.get("dungeon", root.get("flow", {}))


func _make_tile_set(theme_count: int, side: int) -> TileSet:
	var tile_set := TileSet.new()
	tile_set.tile_size = Vector2i(side, side)
	tile_set.add_physics_layer()
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(WALL_PHYSICS, wall_collision_layer)
	tile_set.set_physics_layer_collision_layer(PIT_PHYSICS, pit_collision_layer)
	var source := TileSetAtlasSource.new()
	source.texture_region_size = Vector2i(side, side)
	source.texture = atlas
	# A tile has the physics layers only when its source is in the tile set.
	tile_set.add_source(source, SOURCE_ID)
	for theme in theme_count:
		source.create_tile(_atlas_cell(theme, FLOOR_TILE))
		for tile in WALL_MASKS.size():
			_create_solid_tile(source, _atlas_cell(theme, tile), WALL_PHYSICS)
	_create_solid_tile(source, _atlas_cell(theme_count, 0), PIT_PHYSICS)
	return tile_set


func _fill_cells(plan: Dictionary, theme_count: int) -> void:
	var rows: Array = plan["cells"]
	for y in rows.size():
		var row: String = rows[y]
		for x in row.length():
			var cell := Vector2i(x, y)
			if row[x] == PIT:
				pits.set_cell(cell, SOURCE_ID, _atlas_cell(theme_count, 0))
			elif row[x] != ROCK:
				ground.set_cell(cell, SOURCE_ID, _atlas_cell(_theme_at(plan, cell), FLOOR_TILE))


func _fill_walls(plan: Dictionary) -> void:
	var wall_lists: Dictionary = plan["walls"]
	var cells: Array = wall_lists["cells"]
	var masks: Array = wall_lists["masks"]
	for index in cells.size():
		var cell := _cell_at(int(cells[index]), int(plan["width"]))
		var tile: int = WALL_MASKS.find(int(masks[index]))
		walls.set_cell(cell, SOURCE_ID, _atlas_cell(_theme_at(plan, cell), tile))


func _spawn(fields: Dictionary, size: Vector2i) -> void:
	var node := _instantiate(fields["class"])
	var first := Vector2i(int(fields["x"]), int(fields["y"]))
	var last := first + size - Vector2i(1, 1)
	node.position = (ground.map_to_local(first) + ground.map_to_local(last)) / 2.0
	if rotate_spawns:
		node.rotation_degrees = float(fields["rotation"])
	# Before add_child(), so that the scene's _ready() can read it.
	node.set_meta("fields", fields)
	spawns.add_child(node)
	spawned.emit(node, fields)


func _instantiate(spawn_class: String) -> Node2D:
	var scene := scenes.get(spawn_class) as PackedScene
	var path := scene_folder.path_join(spawn_class + ".tscn")
	if scene == null and ResourceLoader.exists(path):
		scene = load(path) as PackedScene
	if scene == null:
		return Marker2D.new()
	var node := scene.instantiate()
	if node is Node2D:
		return node as Node2D
	push_error("The root of the scene for %s is not a Node2D." % spawn_class)
	if node != null:
		node.free()
	return Marker2D.new()


static func _create_solid_tile(source: TileSetAtlasSource, cell: Vector2i, physics: int) -> void:
	# A polygon's points are measured from the tile's centre.
	var half := source.texture_region_size.x / 2.0
	var square := PackedVector2Array(
		[Vector2(-half, -half), Vector2(half, -half), Vector2(half, half), Vector2(-half, half)]
	)
	source.create_tile(cell)
	var data := source.get_tile_data(cell, 0)
	data.add_collision_polygon(physics)
	data.set_collision_polygon_points(physics, 0, square)


static func _doorway_type(doorway: Dictionary) -> String:
	if doorway.get("secret", false):
		return "secret_door"
	if doorway.get("one_way", false):
		return "one_way_door"
	return "door" if doorway["door"] else "arch"


static func _with_whole_numbers(source: Dictionary) -> Dictionary:
	var result := source.duplicate()
	for key: String in source:
		if source[key] is float and not DECIMAL_FIELDS.has(key):
			result[key] = int(source[key])
	return result


static func _theme_at(plan: Dictionary, cell: Vector2i) -> int:
	var row: String = plan["theme_cells"][cell.y]
	return THEME_LETTERS.find(row[cell.x])


static func _atlas_cell(theme: int, tile: int) -> Vector2i:
	return _cell_at(tile, COLUMNS) + Vector2i(0, theme * THEME_ROWS)


static func _cell_at(index: int, width: int) -> Vector2i:
	return Vector2i(index % width, floori(index / float(width)))
