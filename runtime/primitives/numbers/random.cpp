// SplitMix64, whose whole state is one word. A Random keeps that word in a ByteArray, so a step is
// one primitive and no process switch can come in the middle of it.
#include <sys/random.h>

#include <array>
#include <cstring>

#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

class Generator : public Bytes {
public:
    using Bytes::Bytes;

    static bool accepts(Value value) {
        return Bytes::accepts(value) && Bytes(value).size() == sizeof(std::uint64_t) &&
               !Bytes(value).isReadOnly();
    }

    [[nodiscard]] std::uint64_t next() const {
        std::uint64_t word = 0;
        std::memcpy(&word, elements().data(), sizeof word);
        word += 0x9E3779B97F4A7C15;
        std::memcpy(elements().data(), &word, sizeof word);
        word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
        word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
        return word ^ (word >> 31);
    }
};

/// Strictly between 0 and 1, so that its logarithm is finite.
double nextFloat(Unused /*self*/, Generator generator) {
    return static_cast<double>((generator.next() >> 11) | 1) * 0x1p-53;
}

/// From 1 to `limit`. Drawing again, unlike taking a remainder, favours no value.
std::optional<std::int64_t> nextInteger(Unused /*self*/, Generator generator, std::int64_t limit) {
    if (limit < 1) return std::nullopt;
    const auto count = static_cast<std::uint64_t>(limit);
    const std::uint64_t mask = std::bit_ceil(count) - 1;
    while (true) {
        const std::uint64_t drawn = generator.next() & mask;
        if (drawn < count) return static_cast<std::int64_t>(drawn) + 1;
    }
}

/// The kernel gives at most 256 bytes at a time.
Done fillWithEntropy(Unused /*self*/, Bytes bytes) {
    const bool filled =
        !bytes.isReadOnly() && getentropy(bytes.elements().data(), bytes.size()) == 0;
    return filled ? Done::Yes : Done::No;
}

}  // namespace

PrimitiveRows randomPrimitives() {
    static constexpr std::array kRows{
        primitive<nextFloat>("randomFloat"),
        primitive<nextInteger>("randomInteger"),
        primitive<fillWithEntropy>("randomFillWithEntropy"),
    };
    return kRows;
}

}  // namespace spyglass
