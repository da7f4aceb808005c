// The parts of OpenSSL 3 that the two modules use.
#pragma once

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "runtime/modules/module.h"

namespace spyglass::modules {

struct Crypto {
    SharedLibrary library{"libcrypto.so.3", "libssl3"};

    // Otherwise it would free itself at exit, under any worker that has been left behind.
    SPYGLASS_IMPORT(OPENSSL_init_crypto);
    int isStarted = OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);

    SPYGLASS_IMPORT(BIO_clear_flags);
    SPYGLASS_IMPORT(BIO_get_data);
    SPYGLASS_IMPORT(BIO_meth_new);
    SPYGLASS_IMPORT(BIO_meth_set_ctrl);
    SPYGLASS_IMPORT(BIO_meth_set_read);
    SPYGLASS_IMPORT(BIO_meth_set_write);
    SPYGLASS_IMPORT(BIO_new);
    SPYGLASS_IMPORT(BIO_set_data);
    SPYGLASS_IMPORT(BIO_set_flags);
    SPYGLASS_IMPORT(BIO_set_init);
    SPYGLASS_IMPORT(CRYPTO_memcmp);
    SPYGLASS_IMPORT(ERR_clear_error);
    SPYGLASS_IMPORT(ERR_peek_error);
    SPYGLASS_IMPORT(ERR_reason_error_string);
    SPYGLASS_IMPORT(EVP_DigestFinal_ex);
    SPYGLASS_IMPORT(EVP_DigestInit_ex);
    SPYGLASS_IMPORT(EVP_DigestUpdate);
    SPYGLASS_IMPORT(EVP_MAC_CTX_free);
    SPYGLASS_IMPORT(EVP_MAC_CTX_new);
    SPYGLASS_IMPORT(EVP_MAC_fetch);
    SPYGLASS_IMPORT(EVP_MAC_final);
    SPYGLASS_IMPORT(EVP_MAC_init);
    SPYGLASS_IMPORT(EVP_MAC_update);
    SPYGLASS_IMPORT(EVP_MD_CTX_free);
    SPYGLASS_IMPORT(EVP_MD_CTX_new);
    SPYGLASS_IMPORT(EVP_PBE_scrypt);
    SPYGLASS_IMPORT(EVP_get_digestbyname);
    SPYGLASS_IMPORT(OSSL_PARAM_construct_end);
    SPYGLASS_IMPORT(OSSL_PARAM_construct_utf8_string);
    SPYGLASS_IMPORT(RAND_bytes);
    SPYGLASS_IMPORT(X509_VERIFY_PARAM_set1_ip_asc);
    SPYGLASS_IMPORT(X509_verify_cert_error_string);

    /// The first thing that went wrong on this thread, which it then forgets.
    [[nodiscard]] std::string takeReason() const {
        const unsigned long error = ERR_peek_error();
        ERR_clear_error();
        if (ERR_SYSTEM_ERROR(error)) return std::generic_category().message(ERR_GET_REASON(error));
        const char* reason = ERR_reason_error_string(error);
        return reason == nullptr ? "the connection was closed" : reason;
    }
};

struct Ssl {
    const Crypto& crypto = opened<Crypto>();
    SharedLibrary library{"libssl.so.3", "libssl3"};

    SPYGLASS_IMPORT(SSL_CTX_ctrl);
    SPYGLASS_IMPORT(SSL_CTX_check_private_key);
    SPYGLASS_IMPORT(SSL_CTX_free);
    SPYGLASS_IMPORT(SSL_CTX_load_verify_file);
    SPYGLASS_IMPORT(SSL_CTX_new);
    SPYGLASS_IMPORT(SSL_CTX_set_default_passwd_cb);
    SPYGLASS_IMPORT(SSL_CTX_set_default_verify_paths);
    SPYGLASS_IMPORT(SSL_CTX_set_options);
    SPYGLASS_IMPORT(SSL_CTX_set_verify);
    SPYGLASS_IMPORT(SSL_CTX_use_PrivateKey_file);
    SPYGLASS_IMPORT(SSL_CTX_use_certificate_chain_file);
    SPYGLASS_IMPORT(SSL_ctrl);
    SPYGLASS_IMPORT(SSL_do_handshake);
    SPYGLASS_IMPORT(SSL_free);
    SPYGLASS_IMPORT(SSL_get0_param);
    SPYGLASS_IMPORT(SSL_get_error);
    SPYGLASS_IMPORT(SSL_get_verify_result);
    SPYGLASS_IMPORT(SSL_new);
    SPYGLASS_IMPORT(SSL_read_ex);
    SPYGLASS_IMPORT(SSL_set1_host);
    SPYGLASS_IMPORT(SSL_set_accept_state);
    SPYGLASS_IMPORT(SSL_set_bio);
    SPYGLASS_IMPORT(SSL_set_connect_state);
    SPYGLASS_IMPORT(SSL_set_hostflags);
    SPYGLASS_IMPORT(SSL_shutdown);
    SPYGLASS_IMPORT(SSL_write_ex);
    SPYGLASS_IMPORT(TLS_method);
};

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

/// OpenSSL answers null for a new object only when it has no memory.
template <typename Object>
Owned<Object> own(Object* object, void (*release)(Object*)) {
    if (object == nullptr) throw std::bad_alloc();
    return {object, release};
}

}  // namespace spyglass::modules
