#pragma once

#include <stagesmith/base/data_writer.hpp>

#include <string>
#include <vector>

namespace stagesmith::io {

/// Writes JSON as it comes, with exact decimals and one item a line, so that files diff well.
class JsonWriter final : public DataWriter {
public:
    void begin_object(std::string_view key, Layout layout) override { open(key, layout, '{', '}'); }
    void begin_list(std::string_view key, Layout layout) override { open(key, layout, '[', ']'); }
    void end() override;
    void decimal(std::string_view key, std::int64_t thousandths) override;
    void text(std::string_view key, std::string_view value) override;
    void flag(std::string_view key, bool value) override;
    /// Our own formats have none.
    void null(std::string_view key);

    /// Ends whatever is still open, and gives up the text.
    std::string finish();

private:
    struct Scope {
        char closer = '}';
        bool compact = false;
        bool empty = true;
    };

    void open(std::string_view key, Layout layout, char opener, char closer);
    void begin_item(std::string_view key);
    void new_line();

    std::string out_;
    std::vector<Scope> scopes_;
};

}  // namespace stagesmith::io
