#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spyglass::observe {

inline constexpr std::string_view kPlainText = "text/plain; charset=utf-8";

/// A response, without the fields that frame it on a connection.
struct Reply {
    Reply(int code, std::string_view mediaType, std::string content)
        : status(code),
          fields{{"Content-Type", std::string(mediaType)},
                 {"Cache-Control", "no-store"},
                 {"Referrer-Policy", "no-referrer"},
                 {"X-Content-Type-Options", "nosniff"}},
          body(std::move(content)) {}

    Reply&& with(std::string name, std::string value) && {
        fields.emplace_back(std::move(name), std::move(value));
        return std::move(*this);
    }

    int status;
    std::vector<std::pair<std::string, std::string>> fields;
    std::string body;
};

/// `go tool pprof` shows the reason only if the reply has the field X-Go-Pprof.
inline Reply refusal(int status, const std::string& reason) {
    return Reply(status, kPlainText, reason + "\n").with("X-Go-Pprof", "1");
}

}  // namespace spyglass::observe
