// The one file that includes Beast. Beast knows the grammar. This adds what a server must insist on
// and Beast does not: a bound on all that is buffered, and only one way to tell where a body ends.
#include "runtime/io/http_parser.h"

#include <algorithm>
#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/http/status.hpp>
#include <limits>
#include <optional>
#include <utility>

#include "probes/support/report_text.h"
#include "probes/support/utf8.h"

namespace spyglass {
namespace {

namespace http = boost::beast::http;
using boost::beast::error_code;
using boost::beast::iequals;
using Text = boost::beast::string_view;

constexpr int kBadRequest = 400;
constexpr int kContentTooLarge = 413;
constexpr int kUriTooLong = 414;
constexpr int kExpectationFailed = 417;
constexpr int kFieldsTooLarge = 431;
constexpr int kVersionNotSupported = 505;

bool isDigit(char each) {
    return each >= '0' && each <= '9';
}

bool isControl(char each) {
    return (static_cast<unsigned char>(each) < ' ' && each != '\t') || each == '\x7F';
}

bool isHostCharacter(char each) {
    const char lower = static_cast<char>(each | 0x20);
    return isDigit(each) || (lower >= 'a' && lower <= 'z') || each == '.' ||
           std::string_view("-_~%!$&'()*+,;=").find(each) != std::string_view::npos;
}

/// A name, or an IPv6 address in brackets, and then perhaps a port (RFC 9110, 7.2).
bool isHostAndPort(std::string_view text) {
    std::size_t hostSize = 0;
    if (text.starts_with('[')) {
        const std::size_t bracket = text.find_first_not_of("0123456789abcdefABCDEF:.", 1);
        if (bracket == std::string_view::npos || bracket == 1 || text[bracket] != ']') return false;
        hostSize = bracket + 1;
    } else {
        while (hostSize < text.size() && isHostCharacter(text[hostSize]))
            ++hostSize;
    }
    const std::string_view port = text.substr(hostSize);
    return port.empty() ||
           (hostSize > 0 && port.front() == ':' && std::ranges::all_of(port.substr(1), isDigit));
}

/// The authority of a target such as `http://host/path`.
std::optional<std::string_view> authorityIn(std::string_view target) {
    const std::size_t mark = target.starts_with('/') ? std::string_view::npos : target.find("://");
    if (mark == std::string_view::npos) return std::nullopt;
    target.remove_prefix(mark + 3);
    return target.substr(0, target.find_first_of("/?"));
}

/// Small buffers are kept for the next message. An idle connection must not hold a large one.
void recycle(std::string& buffer) {
    constexpr std::size_t kLargestKept = 256;
    buffer.clear();
    if (buffer.capacity() > kLargestKept) buffer.shrink_to_fit();
}

struct Message {
    HttpHead head;
    std::string body;
    HttpRefusal refusal;
};

/// Beast's parser for one message, which it writes into a Message.
class Grammar final : public http::basic_parser<true> {
public:
    explicit Grammar(Message& message) : message_(message) {
        message.head.fields.clear();
        message.head.expectsContinue = false;
    }

private:
    void on_request_impl(http::verb /*verb*/, Text method, Text target, int version,
                         error_code& error) override {
        message_.head.method.assign(method.data(), method.size());
        message_.head.target.assign(target.data(), target.size());
        message_.head.isHttp11 = version == 11;
        report(vetTarget(message_.head.target), error);
    }

    std::optional<HttpRefusal> vetTarget(std::string_view target) {
        if (target.find('#') != std::string_view::npos) {
            return HttpRefusal{kBadRequest, "the target has a fragment"};
        }
        if (!isAscii(target) && !probes::isUtf8(target)) {
            return HttpRefusal{kBadRequest, "the target is not UTF-8"};
        }
        authority_ = authorityIn(target);
        if (authority_ && (authority_->empty() || !isHostAndPort(*authority_))) {
            return HttpRefusal{kBadRequest, "the target has no proper host"};
        }
        return std::nullopt;
    }

    /// Trailers are dropped: a proxy that vetted the head has not vetted them.
    void on_field_impl(http::field field, Text name, Text value, error_code& error) override {
        if (is_header_done()) return;
        report(vet(field, value), error);
        // A host in the target counts, and not the field's (RFC 9112, 3.2.2).
        if (field == http::field::host && authority_) value = *authority_;
        std::string& fields = message_.head.fields;
        fields.append(name.data(), name.size()).push_back(':');
        fields.append(value.data(), value.size()).push_back('\n');
    }

    std::optional<HttpRefusal> vet(http::field field, Text value) {
        if (++fieldCount_ > HttpParser::kMaxFields) {
            return HttpRefusal{kFieldsTooLarge, "the header has too many fields"};
        }
        // Beast would take a request in any other coding for one without a body.
        if (field == http::field::transfer_encoding &&
            !(message_.head.isHttp11 && iequals(value, "chunked"))) {
            return HttpRefusal{kBadRequest, "the only Transfer-Encoding is chunked, in HTTP/1.1"};
        }
        if (field == http::field::host) {
            if (std::exchange(hasHost_, true)) {
                return HttpRefusal{kBadRequest, "the header names two hosts"};
            }
            if (!isHostAndPort(value)) return HttpRefusal{kBadRequest, "the Host is malformed"};
        }
        if (field == http::field::expect && message_.head.isHttp11) {
            if (!iequals(value, "100-continue")) {
                return HttpRefusal{kExpectationFailed, "the only expectation is 100-continue"};
            }
            message_.head.expectsContinue = true;
        }
        return std::nullopt;
    }

    void on_header_impl(error_code& error) override {
        message_.head.keepsAlive = keep_alive();
        if (message_.head.isHttp11 && !hasHost_) {
            report(HttpRefusal{kBadRequest, "HTTP/1.1 needs a Host field"}, error);
        }
    }

    /// Beast lets a quoted extension hold a line feed, where a proxy may have ended the line.
    void on_chunk_header_impl(std::uint64_t /*size*/, Text extensions, error_code& error) override {
        if (std::ranges::any_of(extensions, isControl)) error = http::error::bad_chunk_extension;
    }

    std::size_t on_body_impl(Text bytes, error_code& /*error*/) override {
        message_.body.append(bytes.data(), bytes.size());
        return bytes.size();
    }

    std::size_t on_chunk_body_impl(std::uint64_t /*left*/, Text bytes, error_code& error) override {
        return on_body_impl(bytes, error);
    }

    // A declared length reserves nothing, or a few bytes from a client would cost megabytes.
    void on_body_init_impl(const boost::optional<std::uint64_t>& /*length*/,
                           error_code& /*error*/) override {}
    void on_response_impl(int /*status*/, Text /*reason*/, int /*version*/,
                          error_code& /*error*/) override {}
    void on_finish_impl(error_code& /*error*/) override {}

    void report(std::optional<HttpRefusal> refusal, error_code& error) {
        if (!refusal) return;
        message_.refusal = *std::move(refusal);
        error = http::error::bad_value;
    }

    Message& message_;
    std::optional<std::string_view> authority_;
    std::size_t fieldCount_ = 0;
    bool hasHost_ = false;
};

class BeastParser final : public HttpParser {
public:
    explicit BeastParser(HttpSizeLimits limits) : limits_(limits) {}

    void feed(std::string_view bytes) override {
        input_.erase(0, std::exchange(consumed_, 0));
        input_.append(bytes);
        hasEnded_ = bytes.empty();
    }

    [[nodiscard]] bool hasInput() const override { return !unread().empty(); }

    /// Each try starts afresh. So a bad head is refused at its first bad byte, where Beast, once
    /// it has asked for more, would wait for a blank line. The limits bound the repeated work.
    HttpProgress readHead() override {
        if (isRefused()) return HttpProgress::Refused;
        if (hasHead()) return HttpProgress::Complete;
        skipBlankLines();
        beginGrammar();
        error_code error;
        const std::size_t size = put(unread().substr(0, limits_.head), error);
        if (!error) {
            consumed_ += size;
            return HttpProgress::Complete;
        }
        if (error == http::error::bad_version) return readOtherVersion();
        if (error != http::error::need_more) return refuse(error);
        return unread().size() < limits_.head ? askForMore() : refuseLongHead();
    }

    HttpProgress readBody() override {
        if (const HttpProgress head = readHead(); head != HttpProgress::Complete) return head;
        error_code error;
        while (!error && !grammar_->is_done() && unread().size() >= leastUsefulInput()) {
            consumed_ += put(unread(), error);
        }
        if (!error && !grammar_->is_done() && hasEnded_) grammar_->put_eof(error);
        if (error && error != http::error::need_more) return refuse(error);
        if (grammar_->is_done()) return HttpProgress::Complete;
        if (grammar_->chunked() && error && unread().size() > limits_.head) {
            return refuse(kFieldsTooLarge, "a chunk's extensions or trailers are too large");
        }
        return askForMore();
    }

    void startNextMessage() override {
        grammar_.reset();
        recycle(message_.head.method);
        recycle(message_.head.target);
        recycle(message_.head.fields);
        recycle(message_.body);
        skipBlankLines();
        if (hasInput()) return;
        recycle(input_);
        consumed_ = 0;
    }

    void forgetBodySoFar() override {
        recycle(message_.body);
        input_.erase(0, std::exchange(consumed_, 0));
        input_.shrink_to_fit();
    }

    [[nodiscard]] bool isHeadRequest() const override {
        return hasHead() ? message_.head.method == "HEAD" : unread().starts_with("HEAD ");
    }

    [[nodiscard]] const HttpHead& head() const override { return message_.head; }
    [[nodiscard]] std::string_view body() const override { return message_.body; }
    [[nodiscard]] const HttpRefusal& refusal() const override { return message_.refusal; }

private:
    [[nodiscard]] bool isRefused() const { return message_.refusal.status != 0; }
    [[nodiscard]] bool hasHead() const { return grammar_ && grammar_->is_header_done(); }

    [[nodiscard]] std::string_view unread() const {
        return std::string_view(input_).substr(consumed_);
    }

    /// Beast asserts that it is never shown less than a whole last chunk twice. Waiting for that
    /// much is safe, since every chunked body ends with one.
    [[nodiscard]] std::size_t leastUsefulInput() const {
        return grammar_->chunked() ? std::string_view("0\r\n\r\n").size() : 1;
    }

    /// Some clients end a body with a line break that its length does not count.
    void skipBlankLines() {
        while (unread().starts_with("\r\n"))
            consumed_ += 2;
    }

    void beginGrammar() {
        grammar_.emplace(message_);
        grammar_->header_limit(std::numeric_limits<std::uint32_t>::max());
        grammar_->body_limit(limits_.body);
    }

    std::size_t put(std::string_view bytes, error_code& error) {
        // This may be the first half of a blank line.
        if (!hasHead() && bytes == "\r") bytes = {};
        return grammar_->put(boost::asio::const_buffer(bytes.data(), bytes.size()), error);
    }

    /// A later HTTP/1.x is read as 1.1 (RFC 9110, 2.5). Beast has found the line's two spaces.
    HttpProgress readOtherVersion() {
        const std::size_t start = unread().find(' ', unread().find(' ') + 1) + 1;
        const std::string_view version = unread().substr(start, std::size("HTTP/1.1") - 1);
        const bool isVersion = version.starts_with("HTTP/") && version.size() == 8 &&
                               isDigit(version[5]) && version[6] == '.' && isDigit(version[7]);
        if (isVersion && version[5] != '1') {
            return refuse(kVersionNotSupported, "this server speaks HTTP/1.1 and 1.0");
        }
        if (!isVersion || version[7] <= '1') return refuse(http::error::bad_version);
        input_[consumed_ + start + 7] = '1';
        return readHead();
    }

    HttpProgress askForMore() {
        return hasEnded_ ? refuse(http::error::partial_message) : HttpProgress::NeedsMore;
    }

    HttpProgress refuseLongHead() {
        const bool isInFirstLine = unread().find('\n') >= limits_.head;
        return refuse(isInFirstLine ? kUriTooLong : kFieldsTooLarge,
                      "the header is larger than " + std::to_string(limits_.head) + " bytes");
    }

    HttpProgress refuse(error_code error) {
        if (error == http::error::body_limit) {
            return refuse(kContentTooLarge,
                          "the body is larger than " + std::to_string(limits_.body) + " bytes");
        }
        if (error == http::error::partial_message) {
            return refuse(kBadRequest, "the connection closed before the message ended");
        }
        return refuse(kBadRequest, error.message());
    }

    /// The first reason stands: the grammar's own is more exact than the error that carries it out.
    HttpProgress refuse(int status, std::string reason) {
        if (!isRefused()) message_.refusal = {status, std::move(reason)};
        return HttpProgress::Refused;
    }

    HttpSizeLimits limits_;
    std::string input_;
    std::size_t consumed_ = 0;
    bool hasEnded_ = false;
    Message message_;
    std::optional<Grammar> grammar_;
};

}  // namespace

std::string_view reasonPhraseOf(int status) {
    return http::obsolete_reason(static_cast<http::status>(status));
}

std::unique_ptr<HttpParser> HttpParser::make(HttpSizeLimits limits) {
    return std::make_unique<BeastParser>(limits);
}

}  // namespace spyglass
