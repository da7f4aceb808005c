// The one file that includes Beast. Beast knows the grammar. This adds what a server must insist on
// and Beast does not: a bound on all that is buffered, and only one way to tell where a body ends.
#include "runtime/io/http_parser.h"

#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/http/status.hpp>
#include <limits>
#include <optional>
#include <utility>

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
template <bool kIsRequest>
class Grammar final : public http::basic_parser<kIsRequest> {
public:
    explicit Grammar(Message& message) : message_(message) {
        message.head.fields.clear();
        message.head.expectsContinue = false;
    }

private:
    void on_request_impl(http::verb /*verb*/, Text method, Text target, int version,
                         error_code& /*error*/) override {
        message_.head.method.assign(method.data(), method.size());
        message_.head.target.assign(target.data(), target.size());
        message_.head.isHttp11 = version == 11;
    }

    void on_response_impl(int status, Text /*reason*/, int version,
                          error_code& /*error*/) override {
        message_.head.status = status;
        message_.head.isHttp11 = version == 11;
    }

    /// Trailers are dropped: a proxy that vetted the head has not vetted them.
    void on_field_impl(http::field field, Text name, Text value, error_code& error) override {
        if (this->is_header_done()) return;
        if (std::optional<HttpRefusal> refusal = vet(field, value)) {
            message_.refusal = *std::move(refusal);
            error = http::error::bad_value;
            return;
        }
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
        if (kIsRequest && field == http::field::host && std::exchange(hasHost_, true)) {
            return HttpRefusal{kBadRequest, "the header names two hosts"};
        }
        if (kIsRequest && field == http::field::expect && message_.head.isHttp11) {
            if (!iequals(value, "100-continue")) {
                return HttpRefusal{kExpectationFailed, "the only expectation is 100-continue"};
            }
            message_.head.expectsContinue = true;
        }
        return std::nullopt;
    }

    void on_header_impl(error_code& /*error*/) override {
        message_.head.keepsAlive = this->keep_alive();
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
    void on_chunk_header_impl(std::uint64_t /*size*/, Text /*extensions*/,
                              error_code& /*error*/) override {}
    void on_finish_impl(error_code& /*error*/) override {}

    Message& message_;
    std::size_t fieldCount_ = 0;
    bool hasHost_ = false;
};

template <bool kIsRequest>
class BeastParser final : public HttpParser {
public:
    BeastParser(HttpMessageKind kind, HttpSizeLimits limits) : kind_(kind), limits_(limits) {}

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
        grammar_->skip(kind_ == HttpMessageKind::ResponseToHead);
    }

    std::size_t put(std::string_view bytes, error_code& error) {
        // This may be the first half of a blank line.
        if (!hasHead() && bytes == "\r") bytes = {};
        return grammar_->put(boost::asio::const_buffer(bytes.data(), bytes.size()), error);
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

    HttpMessageKind kind_;
    HttpSizeLimits limits_;
    std::string input_;
    std::size_t consumed_ = 0;
    bool hasEnded_ = false;
    Message message_;
    std::optional<Grammar<kIsRequest>> grammar_;
};

}  // namespace

std::string_view reasonPhraseOf(int status) {
    return http::obsolete_reason(static_cast<http::status>(status));
}

std::unique_ptr<HttpParser> HttpParser::make(HttpMessageKind kind, HttpSizeLimits limits) {
    if (kind == HttpMessageKind::Request) return std::make_unique<BeastParser<true>>(kind, limits);
    return std::make_unique<BeastParser<false>>(kind, limits);
}

}  // namespace spyglass
