#pragma once

#include <cmath>
#include <cstdint>
#include <random>

#include "probes/model/model.h"

namespace spyglass::model {

/// Seeded draws. The standard's distributions differ between libraries, so none is used.
class RandomSource {
public:
    explicit RandomSource(std::uint64_t seed) : engine_(seed) {}

    /// From 0 up to 1, but never 1.
    double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

    template <typename Choices>
    auto& oneOf(Choices& choices) {
        if (choices.size() == 1) return choices[0];
        return choices[static_cast<std::size_t>(fraction() * static_cast<double>(choices.size()))];
    }

    Milliseconds exponential(Milliseconds mean) { return mean * -std::log(1 - fraction()); }

    Milliseconds draw(const Distribution& time) {
        switch (time.kind) {
            case Distribution::Kind::Constant: return time.mean;
            case Distribution::Kind::Exponential: return exponential(time.mean);
            case Distribution::Kind::Samples: return oneOf(time.values);
            default: return time.values[0] + (time.values[1] - time.values[0]) * fraction();
        }
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace spyglass::model
