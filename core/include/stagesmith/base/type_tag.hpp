#pragma once

namespace stagesmith {

/// Identifies a type. Games often build without run-time type information, which rules out `typeid`.
using TypeTag = const void*;

/// It is not const, so that no linker merges those of two types.
template <class Type>
inline char type_tag_storage = 0;

template <class Type>
inline constexpr TypeTag type_tag = &type_tag_storage<Type>;

}  // namespace stagesmith
