#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

namespace stagesmith::test {

/// A number for a property, both ends included. It uses the whole range from the first case on.
inline int any_between(int least, int greatest) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, greatest + 1));
}

}  // namespace stagesmith::test
