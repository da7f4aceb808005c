#include "vm/base/hash_secret.h"

#include <sodium/crypto_shorthash_siphash24.h>
#include <sys/random.h>

#include "vm/base/clock.h"

namespace spyglass {

HashSecret::HashSecret() {
    static_assert(sizeof key_ == crypto_shorthash_siphash24_KEYBYTES);
    // Where the kernel has no random bytes to give, the time is still hard to guess.
    if (getrandom(key_.data(), sizeof key_, GRND_NONBLOCK) != sizeof key_) {
        key_[0] = static_cast<std::uint64_t>(Clock::now().time_since_epoch().count());
    }
}

std::uint64_t HashSecret::hash(std::span<const std::byte> bytes) const {
    std::uint64_t result = 0;
    crypto_shorthash_siphash24(reinterpret_cast<unsigned char*>(&result),
                               reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                               reinterpret_cast<const unsigned char*>(key_.data()));
    return result;
}

}  // namespace spyglass
