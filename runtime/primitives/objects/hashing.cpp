#include "runtime/primitives/objects/hashing.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "runtime/primitives/objects/pieces.h"
#include "runtime/primitives/string_hash.h"
#include "vm/base/hash_secret.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// An extension of the Vm.
struct TableSecret {
    HashSecret secret;

    template <typename Element>
    [[nodiscard]] std::int64_t hash(std::span<Element> elements) const {
        return static_cast<std::int64_t>(secret.hash(std::as_bytes(elements))) & Value::kMaxInteger;
    }
};

/// Equal strings hash alike, however they are stored.
std::int64_t keyedHashOfText(const TableSecret& secret, String text) {
    if (!text.isWide()) return secret.hash(text.narrow());
    const std::span<char32_t> wide = text.wide();
    if (std::ranges::any_of(wide, [](char32_t each) { return each > 0xFF; })) {
        return secret.hash(wide);
    }
    const std::vector<std::uint8_t> narrow(wide.begin(), wide.end());
    return secret.hash(std::span(narrow));
}

}  // namespace

std::optional<std::int64_t> hashOfShortString(String self) {
    if (self.size() > kPieceElements) return std::nullopt;
    return hashOfString(self);
}

std::optional<std::int64_t> hashOfShortBytes(Bytes self) {
    if (self.size() > kPieceElements) return std::nullopt;
    const std::string_view bytes(reinterpret_cast<const char*>(self.elements().data()),
                                 self.size());
    return std::int64_t(std::hash<std::string_view>{}(bytes) >> 32);
}

std::optional<std::int64_t> keyedHashOf(Vm& vm, Value self) {
    const TableSecret& secret = vm.extension<TableSecret>();
    if (self.isInteger()) {
        const std::int64_t number = self.asInteger();
        return secret.hash(std::span(&number, 1));
    }
    const bool isText = String::accepts(self);
    if (!isText && !Bytes::accepts(self)) return std::nullopt;
    if (self.asObject()->length() > kPieceElements) return std::nullopt;
    return isText ? keyedHashOfText(secret, String(self)) : secret.hash(Bytes(self).elements());
}

}  // namespace spyglass
