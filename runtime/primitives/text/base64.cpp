// The whole groups of standard Base64, a piece at a time. ZnBase64Encoder sees to the rest:
// padding, white space, other alphabets and errors.
#include <absl/strings/escaping.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include "runtime/primitives/families.h"
#include "runtime/primitives/text/piece.h"

namespace spyglass {
namespace {

struct Spelling {
    Shape shape;
    std::size_t groupSize;
};
constexpr Spelling kBytes{kByteArrayShape, 3};
constexpr Spelling kDigits{kByteStringShape, 4};

/// Converts a piece of the groups that follow the first `done`, and answers how many are done then.
template <typename Convert>
std::optional<std::int64_t> convertGroups(Value source, Spelling from, Value target, Spelling to,
                                          std::int64_t done, const Convert& convert) {
    if (!hasShape(source, from.shape) || !hasShape(target, to.shape) ||
        target.asObject()->has(Object::ReadOnly))
        return std::nullopt;
    const std::span input = source.asObject()->elements<char>();
    const std::span room = target.asObject()->elements<char>();
    const std::size_t all = std::min(input.size() / from.groupSize, room.size() / to.groupSize);
    const std::size_t first = std::min(static_cast<std::size_t>(done), all);
    const std::size_t count = std::min(all - first, kTextPiece);
    thread_local std::string output;
    output.clear();
    convert({input.data() + (first * from.groupSize), count * from.groupSize}, &output);
    if (output.size() != count * to.groupSize) return std::nullopt;
    std::ranges::copy(output, room.data() + (first * to.groupSize));
    return first + count;
}

std::optional<std::int64_t> encodeGroups(Unused /*self*/, Value bytes, Value digits,
                                         std::int64_t done) {
    return convertGroups(
        bytes, kBytes, digits, kDigits, done,
        [](absl::string_view piece, std::string* output) { absl::Base64Escape(piece, output); });
}

/// Fails unless the piece has nothing but digits, since it would then give fewer bytes.
std::optional<std::int64_t> decodeGroups(Unused /*self*/, Value digits, Value bytes,
                                         std::int64_t done) {
    return convertGroups(
        digits, kDigits, bytes, kBytes, done,
        [](absl::string_view piece, std::string* output) { absl::Base64Unescape(piece, output); });
}

}  // namespace

PrimitiveRows base64Primitives() {
    static constexpr std::array kRows{
        primitive<encodeGroups>("base64EncodeGroups"),
        primitive<decodeGroups>("base64DecodeGroups"),
    };
    return kRows;
}

}  // namespace spyglass
