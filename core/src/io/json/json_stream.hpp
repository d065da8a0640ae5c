#pragma once

#include <stagesmith/base/data_writer.hpp>

#include <iosfwd>

namespace stagesmith::io {

/// Receives JSON as it is parsed, for files that are too large or too damaged to hold as a tree.
/// Numbers are rounded to thousandths, and keys are trimmed and in lower case.
class JsonSink : public DataWriter {
public:
    virtual void null(std::string_view /*key*/) {}

    /// Set it to end the parse.
    bool has_enough = false;
};

/// False when the sink had enough, or at a syntax error. The stream is then just past the last byte that was read.
bool stream_json(std::istream& source, JsonSink& sink);

}  // namespace stagesmith::io
