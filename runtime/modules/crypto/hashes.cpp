// Hashes, HMAC, scrypt and random bytes. The library hands long input over in pieces.
#include <array>

#include "runtime/modules/crypto/openssl.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace modules {
namespace {

void require(int status) {
    if (status != 1)
        throw ModuleError(ModuleError::Kind::Module,
                          "OpenSSL refuses: " + opened<Crypto>().takeReason());
}

EVP_MAC* hmacAlgorithm() {
    static EVP_MAC* const kAlgorithm = opened<Crypto>().EVP_MAC_fetch(nullptr, "HMAC", nullptr);
    require(kAlgorithm == nullptr ? 0 : 1);
    return kAlgorithm;
}

/// It has one of the two, until it has been finished.
struct Digest : Resource {
    Owned<EVP_MD_CTX> plain{nullptr, nullptr};
    Owned<EVP_MAC_CTX> keyed{nullptr, nullptr};
};

/// The first use of the algorithms and of the generator is slow too.
Value openCrypto(Vm& vm, Unused /*self*/) {
    return answerFromModule(vm, WorkKind::Reads, "open library",
                            [](const std::stop_token& /*stop*/) {
                                std::uint8_t byte = 0;
                                hmacAlgorithm();
                                require(opened<Crypto>().RAND_bytes(&byte, 1));
                                opened<Crypto>().EVP_get_digestbyname("SHA256");
                                return answering(Value::boolean(true));
                            });
}

Value beginDigest(Vm& vm, Unused /*self*/, String algorithm) {
    return orSignal(vm, [&] {
        const auto& crypto = opened<Crypto>();
        auto digest = std::make_unique<Digest>();
        digest->plain = own(crypto.EVP_MD_CTX_new(), crypto.EVP_MD_CTX_free);
        require(crypto.EVP_DigestInit_ex(
            digest->plain.get(), crypto.EVP_get_digestbyname(algorithm.utf8().c_str()), nullptr));
        return makeNative(vm.heap, std::move(digest));
    });
}

Value beginHmac(Vm& vm, Unused /*self*/, String algorithm, Bytes key) {
    return orSignal(vm, [&] {
        const auto& crypto = opened<Crypto>();
        auto digest = std::make_unique<Digest>();
        digest->keyed = own(crypto.EVP_MAC_CTX_new(hmacAlgorithm()), crypto.EVP_MAC_CTX_free);
        std::string name = algorithm.utf8();
        const std::array settings{crypto.OSSL_PARAM_construct_utf8_string("digest", name.data(), 0),
                                  crypto.OSSL_PARAM_construct_end()};
        require(crypto.EVP_MAC_init(digest->keyed.get(), key.elements().data(), key.size(),
                                    settings.data()));
        return makeNative(vm.heap, std::move(digest));
    });
}

Done addToDigest(Unused /*self*/, Native<Digest> digest, Bytes piece) {
    if (digest->plain == nullptr && digest->keyed == nullptr) return Done::No;
    const auto& crypto = opened<Crypto>();
    const std::uint8_t* bytes = piece.elements().data();
    const int status = digest->plain
                           ? crypto.EVP_DigestUpdate(digest->plain.get(), bytes, piece.size())
                           : crypto.EVP_MAC_update(digest->keyed.get(), bytes, piece.size());
    return status == 1 ? Done::Yes : Done::No;
}

std::optional<Bytes> finishDigest(Heap& heap, Unused /*self*/, Native<Digest> digest) {
    const auto plain = std::move(digest->plain);
    const auto keyed = std::move(digest->keyed);
    std::array<std::uint8_t, EVP_MAX_MD_SIZE> bytes{};
    unsigned plainSize = 0;
    std::size_t keyedSize = 0;
    const bool isDone =
        plain ? opened<Crypto>().EVP_DigestFinal_ex(plain.get(), bytes.data(), &plainSize) == 1
              : keyed && opened<Crypto>().EVP_MAC_final(keyed.get(), bytes.data(), &keyedSize,
                                                        bytes.size()) == 1;
    if (!isDone) return std::nullopt;
    return makeByteArray(heap,
                         {reinterpret_cast<const char*>(bytes.data()), plainSize + keyedSize});
}

Value areEqualSecrets(Vm& vm, Unused /*self*/, Bytes one, Bytes other) {
    return orSignal(vm, [&] {
        return Value::boolean(one.size() == other.size() &&
                              opened<Crypto>().CRYPTO_memcmp(
                                  one.elements().data(), other.elements().data(), one.size()) == 0);
    });
}

std::optional<Value> randomBytes(Vm& vm, Unused /*self*/, std::int64_t count) {
    if (!std::in_range<std::uint16_t>(count)) return std::nullopt;
    return orSignal(vm, [&] {
        std::string bytes(static_cast<std::size_t>(count), '\0');
        require(opened<Crypto>().RAND_bytes(reinterpret_cast<std::uint8_t*>(bytes.data()),
                                            static_cast<int>(count)));
        return makeByteArray(vm.heap, bytes).value();
    });
}

/// The costs are the logarithm of N, r and p, and the size of the answer.
std::optional<Value> scrypt(Vm& vm, Unused /*self*/, Bytes password, Bytes salt, Array costs) {
    constexpr std::array<std::int64_t, 4> kMost{20, 32, 16, 64};
    constexpr std::uint64_t kMostBytes = std::uint64_t{257} << 20;
    std::array<std::uint64_t, kMost.size()> each{};
    if (costs.size() != kMost.size()) return std::nullopt;
    for (std::size_t index = 0; index < kMost.size(); ++index) {
        const Value cost = costs.elements()[index];
        if (!cost.isInteger() || cost.asInteger() < 1 || cost.asInteger() > kMost.at(index))
            return std::nullopt;
        each.at(index) = static_cast<std::uint64_t>(cost.asInteger());
    }
    auto work = [each, secret = std::string(textOf(password)),
                 seasoning = std::string(textOf(salt))](const std::stop_token& /*stop*/) {
        std::string key(each[3], '\0');
        require(opened<Crypto>().EVP_PBE_scrypt(
            secret.data(), secret.size(), reinterpret_cast<const std::uint8_t*>(seasoning.data()),
            seasoning.size(), std::uint64_t{1} << each[0], each[1], each[2], kMostBytes,
            reinterpret_cast<std::uint8_t*>(key.data()), key.size()));
        return [key](Vm& waiting) { return makeByteArray(waiting.heap, key).value(); };
    };
    return answerFromModule(vm, WorkKind::Computes, "password hash", std::move(work));
}

}  // namespace
}  // namespace modules

PrimitiveRows cryptoPrimitives() {
    static constexpr std::array kRows{
        primitive<modules::openCrypto>("cryptoOpen"),
        primitive<modules::beginDigest>("digestBegin"),
        primitive<modules::beginHmac>("digestBeginHmac"),
        primitive<modules::addToDigest>("digestAdd"),
        primitive<modules::finishDigest>("digestFinish"),
        primitive<modules::areEqualSecrets>("cryptoAreEqual"),
        primitive<modules::randomBytes>("cryptoRandom"),
        primitive<modules::scrypt>("cryptoScrypt"),
    };
    return kRows;
}

}  // namespace spyglass
