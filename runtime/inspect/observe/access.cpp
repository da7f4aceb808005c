#include "runtime/inspect/observe/access.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "runtime/inspect/observe/text.h"
#include "runtime/io/address.h"

namespace spyglass::observe {
namespace {

bool equalsIgnoringCase(std::string_view text, std::string_view lowerCase) {
    return std::ranges::equal(text, lowerCase, {},
                              [](unsigned char each) { return std::tolower(each); });
}

std::optional<std::string_view> fieldNamed(std::string_view name, std::string_view fields) {
    while (!fields.empty()) {
        std::string_view line = takeUpTo('\n', fields);
        if (equalsIgnoringCase(takeUpTo(':', line), name)) return line;
    }
    return std::nullopt;
}

bool isLoopback(std::string_view host) {
    if (equalsIgnoringCase(host, "localhost")) return true;
    const auto address = io::Address::parse(std::string(host), io::Port{});
    return address && (address->host().starts_with("127.") || address->host() == "::1");
}

/// False for a proxy that declares itself, and for a web page whose name was rebound to loopback.
bool isLocal(std::string_view fields) {
    for (const char* name : {"forwarded", "via", "x-forwarded-for", "x-forwarded-host",
                             "x-forwarded-proto", "x-real-ip"}) {
        if (fieldNamed(name, fields)) return false;
    }
    const auto authority = fieldNamed("host", fields);
    return !authority || isLoopback(splitAuthority(*authority).host);
}

/// Browsers send Sec-Fetch-Site only to loopback and over TLS, so the other two fields count too.
bool isCrossOrigin(std::string_view fields) {
    const auto namesAnotherHost = [&](std::string_view name) {
        auto url = fieldNamed(name, fields);
        if (!url) return false;
        takeUpTo('/', *url);
        takeUpTo('/', *url);
        return takeUpTo('/', *url) != fieldNamed("host", fields);
    };
    const std::string_view site = fieldNamed("sec-fetch-site", fields).value_or("none");
    return (site != "none" && site != "same-origin") || namesAnotherHost("origin") ||
           namesAnotherHost("referer");
}

/// A browser cannot be asked for a bearer token, so the password of any user counts as one.
std::string tokenIn(std::string_view fields) {
    std::string_view credentials = fieldNamed("authorization", fields).value_or("");
    const std::string_view scheme = takeUpTo(' ', credentials);
    if (equalsIgnoringCase(scheme, "bearer")) return std::string(credentials);
    if (!equalsIgnoringCase(scheme, "basic")) return "";
    const std::size_t end = credentials.find_first_not_of(probes::kBase64Digits);
    const std::string userAndPassword = probes::decodeBase64(credentials.substr(0, end));
    std::string_view password = userAndPassword;
    takeUpTo(':', password);
    return std::string(password);
}

/// The time that this takes depends only on the length of the guess.
bool isSecret(std::string_view guess, std::string_view secret) {
    volatile std::size_t difference = guess.size() ^ secret.size();
    for (std::size_t index = 0; index < guess.size(); ++index) {
        const auto bits = static_cast<unsigned char>(guess[index] ^ secret[index % secret.size()]);
        difference = difference | bits;
    }
    return difference == 0;
}

}  // namespace

void requireTokenOffLoopback(const std::string& address, std::string_view token) {
    if (isLoopback(address) || !token.empty()) return;
    throw std::invalid_argument(
        fmt::format("{} is not loopback, so set {} to the token that observers must send", address,
                    kTokenVariable));
}

std::optional<Reply> checkAccess(std::string_view target, std::string_view fields, Peer peer,
                                 std::string_view token) {
    if (isCrossOrigin(fields)) {
        return refusal(403, "Another site's page asked for this. Enter the address yourself");
    }
    if (!token.empty()) {
        if (isSecret(tokenIn(fields), token)) return std::nullopt;
        return refusal(401,
                       fmt::format("Send {} as a bearer token, or as a password", kTokenVariable))
            .with("WWW-Authenticate", R"(Bearer realm="spyglass")")
            .with("WWW-Authenticate", R"(Basic realm="spyglass", charset="UTF-8")");
    }
    const auto forbid = [](std::string_view reason) {
        return refusal(403, fmt::format("{}: start the program with a token in {}, and send that",
                                        reason, kTokenVariable));
    };
    if (peer == Peer::Unknown) return forbid("These routes are closed");
    if (!isLocal(fields)) return forbid("This is not for localhost, or came through a proxy");
    if (peer == Peer::SameUser || takeUpTo('?', target) == "/metrics") return std::nullopt;
    return forbid("The kernel does not name you as the VM's own user");
}

}  // namespace spyglass::observe
