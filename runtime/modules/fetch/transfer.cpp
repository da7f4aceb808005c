#include "runtime/modules/fetch/transfer.h"

#include <fmt/core.h>

namespace spyglass::modules {
namespace {

using Outcome = Fetch::Outcome;

constexpr std::size_t kMostHeadBytes = std::size_t{300} << 10;

Outcome outcomeFor(CURLcode code) {
    switch (code) {
        case CURLE_OK: return Outcome::Answered;
        case CURLE_COULDNT_RESOLVE_HOST:
        case CURLE_COULDNT_RESOLVE_PROXY: return Outcome::NoName;
        case CURLE_COULDNT_CONNECT: return Outcome::Refused;
        case CURLE_SEND_ERROR:
        case CURLE_RECV_ERROR: return Outcome::Closed;
        case CURLE_PEER_FAILED_VERIFICATION: return Outcome::Certificate;
        case CURLE_SSL_CONNECT_ERROR:
        case CURLE_SSL_CACERT_BADFILE: return Outcome::Tls;
        default: return Outcome::Failed;
    }
}

/// A callback of libcurl's, which no exception may leave.
template <bool (Transfer::*kTake)(std::string_view)>
std::size_t passTo(const char* bytes, std::size_t /*one*/, std::size_t count, void* transfer) try {
    return (static_cast<Transfer*>(transfer)->*kTake)({bytes, count}) ? count
                                                                      : CURL_WRITEFUNC_ERROR;
} catch (const std::bad_alloc&) {
    return CURL_WRITEFUNC_ERROR;
}

}  // namespace

void Transfer::set(CURLoption option, auto value) const {
    if (const CURLcode code = (api_.curl_easy_setopt)(handle(), option, value); code != CURLE_OK) {
        throw std::runtime_error(api_.curl_easy_strerror(code));
    }
}

Transfer::Transfer(CURLM* all, std::shared_ptr<Fetch> fetch) : all_(all), fetch_(std::move(fetch)) {
    if (handle_ == nullptr) throw std::bad_alloc();
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L);  // It need not wait for a name server that it has given up on.
    set(CURLOPT_PATH_AS_IS, 1L);
    set(CURLOPT_HTTP_CONTENT_DECODING, 0L);  // It would not notice gzip data that is cut short.
    set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    set(CURLOPT_ERRORBUFFER, complaint_.data());
    set(CURLOPT_HEADERFUNCTION, &passTo<&Transfer::takeHeadLine>);
    set(CURLOPT_WRITEFUNCTION, &passTo<&Transfer::takeBody>);
    set(
        CURLOPT_PREREQFUNCTION, +[](void* self, char*, char*, int, int) {
            return static_cast<Transfer*>(self)->maySend() ? CURL_PREREQFUNC_OK
                                                           : CURL_PREREQFUNC_ABORT;
        });
    for (const CURLoption each : {CURLOPT_HEADERDATA, CURLOPT_WRITEDATA, CURLOPT_PREREQDATA}) {
        set(each, this);
    }
    setRequest();
    if (api_.curl_multi_add_handle(all_, handle()) != CURLM_OK) throw std::bad_alloc();
}

Transfer::~Transfer() {
    api_.curl_multi_remove_handle(all_, handle());
}

void Transfer::setRequest() {
    const FetchRequest& request = fetch_->request;
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
    if (request.method == "HEAD") set(CURLOPT_NOBODY, 1L);
    if (request.proxy) set(CURLOPT_PROXY, request.proxy->c_str());
    if (!request.rootsFile.empty()) {
        set(CURLOPT_CAINFO, request.rootsFile.c_str());
        set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
    }
    if (request.body) {
        set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body->size()));
        set(CURLOPT_POSTFIELDS, request.body->data());
    }
    for (const std::string& each : request.fields) {
        curl_slist* longer = api_.curl_slist_append(fields_.get(), each.c_str());
        if (longer == nullptr) throw std::bad_alloc();
        if (fields_ == nullptr) fields_.reset(longer);
    }
    set(CURLOPT_HTTPHEADER, fields_.get());
}

/// libcurl sends a request again if a connection that it reused ends with no answer. But the server
/// may have acted on the first.
bool Transfer::maySend() {
    const std::string& method = fetch_->request.method;
    const bool mayRepeat = method == "GET" || method == "HEAD" || method == "PUT" ||
                           method == "DELETE" || method == "OPTIONS";
    return !std::exchange(hasBeenSent_, true) || mayRepeat || stopFor(Outcome::Closed, "");
}

bool Transfer::takeHeadLine(std::string_view line) {
    headBytes_ += line.size();
    if (headBytes_ > kMostHeadBytes) {
        return stopFor(Outcome::Failed,
                       fmt::format("the header is larger than {} bytes", kMostHeadBytes));
    }
    if (line == "\r\n" || line == "\n") {
        isHeadOver_ = true;
    } else if (!isHeadOver_) {
        fetch_->head += line;
    } else if (line.starts_with("HTTP/") || line.starts_with("http/")) {
        fetch_->head.clear();  // What else follows a head is trailers.
        isHeadOver_ = false;
    }
    return true;
}

bool Transfer::takeBody(std::string_view piece) {
    if (piece.size() > fetch_->request.maxBodyBytes - fetch_->body.size())
        return stopFor(Outcome::TooLarge, "");
    fetch_->body += piece;
    return true;
}

bool Transfer::stopFor(Outcome outcome, std::string reason) {
    fetch_->outcome = outcome;
    fetch_->reason = std::move(reason);
    return false;
}

void Transfer::conclude(CURLcode code) {
    if (code == CURLE_OUT_OF_MEMORY && headBytes_ > 0 && !isHeadOver_) {
        stopFor(Outcome::Failed,
                fmt::format("a header line is longer than {} bytes", CURL_MAX_HTTP_HEADER));
    }
    if (fetch_->outcome == Outcome::Answered && code != CURLE_OK) {
        stopFor(outcomeFor(code),
                complaint_.front() != '\0' ? complaint_.data() : api_.curl_easy_strerror(code));
    }
    if (fetch_->outcome == Outcome::Answered && !isHeadOver_)
        stopFor(Outcome::Failed, "the connection closed within the header");
    if (fetch_->outcome != Outcome::Answered) fetch_->body = std::string();
    (api_.curl_easy_getinfo)(handle(), CURLINFO_RESPONSE_CODE, &fetch_->status);
}

}  // namespace spyglass::modules
