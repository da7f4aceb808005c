// The readers that are written in Smalltalk, which readers.st and adapter.st call. libFuzzer cannot
// see their branches, so it is told how often each of their sends has run.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>

#include "runtime/session/session.h"
#include "tests/fuzz/targets.h"
#include "vm/vm.h"

namespace spyglass::fuzz {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): libFuzzer finds it by its
// section.
[[gnu::used,
  gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 1 << 15> sendCounts;

void reportSends(const LinkedMethod& method) {
    if (method.owner == nullptr) return;
    for (const auto& code : method.codes) {
        for (SendSite& site : code->sites()) {
            if (site.count == 0) continue;
            const std::uint64_t hash = std::bit_cast<std::uint64_t>(&site) * 0x9E3779B97F4A7C15;
            sendCounts.at((hash >> 32) % sendCounts.size()) =
                static_cast<std::uint8_t>(std::min(std::exchange(site.count, 0), 255U));
        }
    }
}

void readWith(std::string_view message, std::string_view bytes) {
    static Session session({.jit = {.mode = JitOptions::Mode::Off}});
    static const char* const script = std::getenv("SPYGLASS_FUZZ_READERS");
    static const bool isLoaded = script != nullptr && session.reload(script).finished();
    require(isLoaded, "tests/fuzz/run names the script to load");
    const std::span numbers(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    const std::string call = fmt::format("{} #[{}]", message, fmt::join(numbers, " "));
    require(session.evaluate(decodeSource("fuzz", call)).finished(), "a reader has failed");
    session.vm().linker.forEach(reportSends);
}

}  // namespace

void formats(std::string_view bytes) {
    readWith("FuzzedReaders new readFormat:", bytes);
}

void web(std::string_view bytes) {
    readWith("FuzzedReaders new serve:", bytes);
}

void adapter(std::string_view bytes) {
    readWith("FuzzedEditor new debugWith:", bytes);
}

}  // namespace spyglass::fuzz
