#include "runtime/primitives/objects/hashing.h"

#include <sodium/crypto_shorthash_siphash24.h>
#include <sys/random.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <vector>

#include "runtime/primitives/objects/pieces.h"
#include "runtime/primitives/string_hash.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// An extension of the Vm.
class HashSecret {
public:
    explicit HashSecret(Vm& /*vm*/) {
        // Where the kernel has no random bytes to give, the time is still hard to guess.
        if (getrandom(key_.data(), sizeof key_, GRND_NONBLOCK) != sizeof key_) {
            key_[0] = std::uint64_t(std::chrono::steady_clock::now().time_since_epoch().count());
        }
    }

    template <typename Element>
    [[nodiscard]] std::int64_t hash(std::span<Element> elements) const {
        std::int64_t result = 0;
        crypto_shorthash_siphash24(reinterpret_cast<unsigned char*>(&result),
                                   reinterpret_cast<const unsigned char*>(elements.data()),
                                   elements.size_bytes(),
                                   reinterpret_cast<const unsigned char*>(key_.data()));
        return result & Value::kMaxInteger;
    }

private:
    std::array<std::uint64_t, crypto_shorthash_siphash24_KEYBYTES / 8> key_{};
};

/// Equal strings hash alike, however they are stored.
std::int64_t keyedHashOfText(const HashSecret& secret, String text) {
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
    const HashSecret& secret = vm.extension<HashSecret>();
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
