// Elements that are stored as raw signed integers or floats.
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

template <typename Storage>
bool holdsIndex(Storage self, std::int64_t index) {
    return index >= 1 && std::cmp_less_equal(index, self.size());
}

/// Reads the bits of an element as a `Stored`, and answers it as a `Guest`.
template <typename Storage, typename Stored, typename Guest>
std::optional<Guest> load(Storage self, std::int64_t index) {
    if (!holdsIndex(self, index)) return std::nullopt;
    return Guest{std::bit_cast<Stored>(self.elements()[std::size_t(index - 1)])};
}

template <typename Storage, typename Stored, typename Guest>
std::optional<Guest> store(Storage self, std::int64_t index, Guest value) {
    if (!holdsIndex(self, index) || self.isReadOnly()) return std::nullopt;
    if constexpr (std::integral<Stored>) {
        if (!std::in_range<Stored>(value)) return std::nullopt;
    }
    auto& element = self.elements()[std::size_t(index - 1)];
    element = std::bit_cast<std::remove_reference_t<decltype(element)>>(Stored(value));
    return value;
}

}  // namespace

PrimitiveRows packedPrimitives() {
    static constexpr std::array kRows{
        primitive<load<Words, std::int32_t, std::int64_t>>("packedInt32At"),
        primitive<store<Words, std::int32_t, std::int64_t>>("packedInt32AtPut", Effect::PutsLast),
        primitive<load<Words, float, double>>("packedFloat32At"),
        primitive<store<Words, float, double>>("packedFloat32AtPut", Effect::PutsLast),
        primitive<load<DoubleWords, double, double>>("packedFloat64At"),
        primitive<store<DoubleWords, double, double>>("packedFloat64AtPut", Effect::PutsLast),
    };
    return kRows;
}

}  // namespace spyglass
