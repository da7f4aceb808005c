// Finds HTTP/1.x requests in a stream of bytes. It knows neither sockets nor the VM:
//
//   parser.feed(bytes);          // as often as a step answers NeedsMore
//   parser.readHead();           // then head()
//   parser.readBody();           // then body()
//   parser.startNextMessage();
//
// A step that is over may be asked for again, and answers the same. A refusal is final, since
// nobody can tell where the next message would start.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace spyglass {

enum class HttpProgress : std::uint8_t { NeedsMore, Complete, Refused };

struct HttpSizeLimits {
    std::size_t head = 0;
    std::size_t body = 0;
};

struct HttpHead {
    std::string method;
    std::string target;
    /// A line for each field: its name, a colon, its value and a line feed.
    std::string fields;
    bool isHttp11 = false;
    bool keepsAlive = false;
    bool expectsContinue = false;
};

/// What is wrong with a message, and the status with which a server says so.
struct HttpRefusal {
    int status = 0;
    std::string reason;
};

std::string_view reasonPhraseOf(int status);

class HttpParser {
public:
    static constexpr std::size_t kMaxFields = 256;

    static std::unique_ptr<HttpParser> make(HttpSizeLimits limits);

    HttpParser() = default;
    HttpParser(const HttpParser&) = delete;
    HttpParser& operator=(const HttpParser&) = delete;
    virtual ~HttpParser() = default;

    /// No bytes at all mean that the stream has ended.
    virtual void feed(std::string_view bytes) = 0;

    /// Whether any of the message that comes next has been fed.
    [[nodiscard]] virtual bool hasInput() const = 0;

    virtual HttpProgress readHead() = 0;
    virtual HttpProgress readBody() = 0;
    virtual void startNextMessage() = 0;

    /// From here on body() has only what comes later, so a long one need never be here whole.
    virtual void forgetBodySoFar() = 0;

    /// Whether the method is HEAD. Even a request that is refused or unfinished can tell that.
    [[nodiscard]] virtual bool isHeadRequest() const = 0;

    [[nodiscard]] virtual const HttpHead& head() const = 0;
    [[nodiscard]] virtual std::string_view body() const = 0;
    [[nodiscard]] virtual const HttpRefusal& refusal() const = 0;
};

}  // namespace spyglass
