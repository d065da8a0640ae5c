#pragma once

#include <optional>
#include <string>
#include <utility>

namespace stagesmith {

/// Why input was refused or a file could not be used, as a sentence for the user.
struct Error {
    std::string message;

    /// The same error with its place in front: a file, or a key within one.
    Error at(const std::string& place) const { return {place + ": " + message}; }
};

/// A value, or the error that stands in its place. Test it before use.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

struct Done {};

/// The result of work that gives no value.
using Status = Result<Done>;

}  // namespace stagesmith
