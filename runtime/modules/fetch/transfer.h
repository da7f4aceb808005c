// One request, as libcurl has it.
#pragma once

#include <curl/curl.h>

#include <array>

#include "runtime/modules/fetch/fetcher.h"
#include "runtime/modules/module.h"

namespace spyglass::modules {

struct Curl {
    SharedLibrary library{"libcurl.so.4", "libcurl4"};

    SPYGLASS_IMPORT(curl_global_init);
    CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);

    // The header makes macros of these three, which a name alone does not call.
    SPYGLASS_IMPORT(curl_easy_getinfo);
    SPYGLASS_IMPORT(curl_easy_setopt);
    SPYGLASS_IMPORT(curl_multi_setopt);

    SPYGLASS_IMPORT(curl_easy_cleanup);
    SPYGLASS_IMPORT(curl_easy_init);
    SPYGLASS_IMPORT(curl_easy_strerror);
    SPYGLASS_IMPORT(curl_multi_add_handle);
    SPYGLASS_IMPORT(curl_multi_cleanup);
    SPYGLASS_IMPORT(curl_multi_info_read);
    SPYGLASS_IMPORT(curl_multi_init);
    SPYGLASS_IMPORT(curl_multi_perform);
    SPYGLASS_IMPORT(curl_multi_poll);
    SPYGLASS_IMPORT(curl_multi_remove_handle);
    SPYGLASS_IMPORT(curl_slist_append);
    SPYGLASS_IMPORT(curl_slist_free_all);
};

class Transfer {
public:
    Transfer(CURLM* all, std::shared_ptr<Fetch> fetch);
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer();

    [[nodiscard]] CURL* handle() const { return handle_.get(); }
    [[nodiscard]] Fetch& fetch() const { return *fetch_; }

    /// Fills in the outcome.
    void conclude(CURLcode code);

private:
    void set(CURLoption option, auto value) const;
    void setRequest();
    bool takeHeadLine(std::string_view line);
    bool takeBody(std::string_view piece);
    bool maySend();
    bool stopFor(Fetch::Outcome outcome, std::string reason);

    const Curl& api_ = opened<Curl>();
    CURLM* all_;
    std::shared_ptr<Fetch> fetch_;
    std::array<char, CURL_ERROR_SIZE> complaint_{};
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> fields_{nullptr, api_.curl_slist_free_all};
    std::unique_ptr<CURL, void (*)(CURL*)> handle_{api_.curl_easy_init(), api_.curl_easy_cleanup};
    std::size_t headBytes_ = 0;
    bool isHeadOver_ = true;
    bool hasBeenSent_ = false;
};

}  // namespace spyglass::modules
