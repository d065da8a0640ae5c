// Prints the catalogue of levels for the presets on standard input. It needs generation alone, so that it builds
// anywhere. compare.py writes its input: a line for each key and for each value, with "end" after each object.
#include <stagesmith/base/text.hpp>
#include <stagesmith/generator.hpp>
#include <stagesmith/params/template_library.hpp>

#include <iostream>
#include <map>
#include <stdexcept>

namespace stagesmith {
namespace {

constexpr Seed listed_seeds = 3;
constexpr Seed seeds_in_a_block = 100;
constexpr Seed seed_count = 300;
/// A flow takes far longer than the other levels, which adds up under an emulator.
constexpr Seed flow_seed_count = 100;

std::string next_line() {
    std::string line;
    if (!std::getline(std::cin, line)) throw std::runtime_error("the input is cut off");
    return line;
}

template <class T>
T sure(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return std::move(*result);
}

Values read_values(Specs specs) {
    Values values = initial_values(specs);
    for (std::string key = next_line(); key != "end"; key = next_line()) {
        const int position = find_key(specs, key);
        if (position < 0) throw std::runtime_error("unknown key " + key);
        const ParamSpec& spec = specs[position];
        values[position] = spec.kind == ParamKind::Table ? Value{} : sure(parse_value(spec, next_line()));
        for (int rows = spec.kind == ParamKind::Table ? std::stoi(next_line()) : 0; rows > 0; --rows)
            values[position].rows.push_back(read_values(spec.columns));
    }
    return values;
}

template <class Typed>
Typed read(Specs specs) {
    return from_values<Typed>(specs, read_values(specs));
}

std::shared_ptr<const RoomLibrary> read_rooms() {
    RoomLibrary rooms(std::stoi(next_line()));
    for (Prototype& room : rooms) {
        room = read<Prototype>(prototype_specs());
        room.entry = read<Point>(point_specs());
        room.exit = read<Point>(point_specs());
        room.platforms.resize(std::stoi(next_line()));
        for (Platform& platform : room.platforms) platform = read<Platform>(platform_specs());
        room.markers.resize(std::stoi(next_line()));
        for (Marker& marker : room.markers) marker = read<Marker>(marker_specs());
    }
    return std::make_shared<const RoomLibrary>(std::move(rooms));
}

std::vector<std::string> read_texts() {
    std::vector<std::string> texts(std::stoi(next_line()));
    for (std::string& line : texts) line = next_line();
    return texts;
}

std::shared_ptr<const TemplateLibrary> read_templates() {
    TemplateLibrary templates(std::stoi(next_line()));
    for (RoomTemplate& room : templates) {
        room = read<RoomTemplate>(template_specs());
        room.tags = read_texts();
        room.cells = read_texts();
        room.doors.resize(std::stoi(next_line()));
        for (TemplateDoor& door : room.doors) door = read<TemplateDoor>(template_door_specs());
        room.entities.resize(std::stoi(next_line()));
        for (TemplateEntity& entity : room.entities) entity = read<TemplateEntity>(template_entity_specs());
    }
    return std::make_shared<const TemplateLibrary>(std::move(templates));
}

/// Takes in all that a level exported when its generator's version was released, so that what its hash leaves out is
/// compared too.
class Digest final : public DataWriter {
public:
    explicit Digest(const Generator& generator) : added_fields_(generator.added_fields), scopes_{{generator.key}} {}

    void begin_object(std::string_view key, Layout /*layout*/) override { open(key); }
    void begin_list(std::string_view key, Layout /*layout*/) override { open(key); }
    void end() override {
        if (scopes_.back().is_released) hash.add(-1);
        scopes_.pop_back();
    }
    void decimal(std::string_view key, std::int64_t thousandths) override { add(key, thousandths); }
    void text(std::string_view key, std::string_view value) override { add(key, value); }
    void flag(std::string_view key, bool value) override { add(key, value ? 1 : 0); }

    Hash hash;

private:
    struct Scope {
        std::string name;  ///< An item has its list's.
        bool is_released = true;
    };

    template <class Content>
    bool add(std::string_view key, Content content) {
        const auto is_this = [&](std::string_view field) {
            return field.ends_with(key) && field == scopes_.back().name + "." + std::string(key);
        };
        if (!scopes_.back().is_released ||
            (!key.empty() && std::any_of(added_fields_.begin(), added_fields_.end(), is_this)))
            return false;
        hash.add(content);
        return true;
    }

    void open(std::string_view key) {
        const bool is_released = add(key, key);
        scopes_.push_back({key.empty() ? scopes_.back().name : std::string(key), is_released});
    }

    std::span<const std::string> added_fields_;
    std::vector<Scope> scopes_;
};

void print_block(const std::string& name, const Generator& generator, const Recipe& recipe, Seed first) {
    const int repairs = find_key(generator.metrics, "repair_count");
    Context context;
    Hash hashes;
    Digest content(generator);
    int retried = 0;
    int repaired = 0;
    int failed = 0;
    for (Seed seed = first; seed < first + seeds_in_a_block; ++seed) {
        const std::unique_ptr<Level> level = recipe(seed, context);
        const Report& report = level->report();
        if (seed < listed_seeds) std::cout << text("{} seed {}: {}\n", name, seed, hash_text(report.hash));
        hashes.add(static_cast<std::int64_t>(report.hash));
        if (report.passed()) level->write(content);
        retried += report.retries > 0 ? 1 : 0;
        repaired += report.passed() && repairs >= 0 && report.metrics[repairs] > 0 ? 1 : 0;
        failed += report.passed() ? 0 : 1;
    }
    std::cout << text("{} seeds {}-{}: hashes {}, export {}, {} retried, {} repaired, {} failed\n", name, first,
                      first + seeds_in_a_block - 1, hash_text(hashes.value()), hash_text(content.hash.value()), retried,
                      repaired, failed);
}

void print_catalogue() {
    std::map<std::string, std::shared_ptr<const RoomLibrary>> rooms;
    for (const char* name : {"builtin:1", "builtin:2"}) rooms[name] = read_rooms();
    const std::shared_ptr<const TemplateLibrary> templates = read_templates();
    for (std::string name = next_line(); name != "end"; name = next_line()) {
        const std::string key = next_line();
        Preset preset = sure(find_generator(key, std::stoi(next_line())))->default_preset();
        preset.params = read_values(preset.generator->params);
        if (const int attempts = std::stoi(next_line()); attempts > 0) preset.attempts = attempts;
        preset.requirements = sure(parse_conditions(next_line(), *preset.generator));
        if (key == "run") preset.rooms.library = rooms.at(preset.params[preset.generator->library_param].text);
        preset.rooms.templates = templates;
        const Recipe recipe = prepare(preset, {});
        for (Seed first = 0; first < (key == "flow" ? flow_seed_count : seed_count); first += seeds_in_a_block)
            print_block(name, *preset.generator, recipe, first);
    }
}

}  // namespace
}  // namespace stagesmith

int main() {
    try {
        stagesmith::print_catalogue();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
