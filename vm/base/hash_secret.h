#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace spyglass {

/// A random key for SipHash, so that nobody outside can choose what collides.
class HashSecret {
public:
    HashSecret();

    [[nodiscard]] std::uint64_t hash(std::span<const std::byte> bytes) const;
    std::uint64_t operator()(std::string_view text) const {
        return hash(std::as_bytes(std::span(text)));
    }

private:
    std::array<std::uint64_t, 2> key_{};
};

}  // namespace spyglass
