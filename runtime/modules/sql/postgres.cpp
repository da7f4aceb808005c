#include <fmt/core.h>
#include <poll.h>
#include <postgresql/libpq-fe.h>

#include <array>
#include <charconv>
#include <cmath>

#include "probes/support/descriptor.h"
#include "runtime/modules/sql/engine.h"
#include "runtime/modules/sql/placeholders.h"

namespace spyglass::modules::sql {
namespace {

struct Libpq {
    SharedLibrary library{"libpq.so.5", "libpq5"};

    SPYGLASS_IMPORT(PQcancel);
    SPYGLASS_IMPORT(PQclear);
    SPYGLASS_IMPORT(PQcmdStatus);
    SPYGLASS_IMPORT(PQcmdTuples);
    SPYGLASS_IMPORT(PQconnectdbParams);
    SPYGLASS_IMPORT(PQconninfoFree);
    SPYGLASS_IMPORT(PQconninfoParse);
    SPYGLASS_IMPORT(PQconsumeInput);
    SPYGLASS_IMPORT(PQerrorMessage);
    SPYGLASS_IMPORT(PQexec);
    SPYGLASS_IMPORT(PQfinish);
    SPYGLASS_IMPORT(PQfname);
    SPYGLASS_IMPORT(PQfreeCancel);
    SPYGLASS_IMPORT(PQfreemem);
    SPYGLASS_IMPORT(PQftype);
    SPYGLASS_IMPORT(PQgetCancel);
    SPYGLASS_IMPORT(PQgetResult);
    SPYGLASS_IMPORT(PQgetisnull);
    SPYGLASS_IMPORT(PQgetvalue);
    SPYGLASS_IMPORT(PQisBusy);
    SPYGLASS_IMPORT(PQnfields);
    SPYGLASS_IMPORT(PQresultErrorField);
    SPYGLASS_IMPORT(PQresultErrorMessage);
    SPYGLASS_IMPORT(PQresultStatus);
    SPYGLASS_IMPORT(PQsendQuery);
    SPYGLASS_IMPORT(PQsendQueryParams);
    SPYGLASS_IMPORT(PQsetNoticeProcessor);
    SPYGLASS_IMPORT(PQsetSingleRowMode);
    SPYGLASS_IMPORT(PQsocket);
    SPYGLASS_IMPORT(PQstatus);
    SPYGLASS_IMPORT(PQtransactionStatus);
    SPYGLASS_IMPORT(PQunescapeBytea);
};

// The numbers of PostgreSQL's own types, which never change.
constexpr Oid kInferred = 0, kBool = 16, kBytea = 17, kInt8 = 20, kInt2 = 21, kInt4 = 23,
              kFloat4 = 700, kFloat8 = 701, kTimestamp = 1114;

/// By Type.
constexpr std::array<Oid, 7> kOidsOfTypes{kInferred, kBool, 1700, 1082, 1083, 1184, 2950};

Type typeWithOid(Oid oid) {
    if (oid == kTimestamp) return Type::Moment;
    return static_cast<Type>((std::ranges::find(kOidsOfTypes, oid) - kOidsOfTypes.begin()) %
                             std::ssize(kOidsOfTypes));
}

struct Parameter {
    Oid oid;
    std::optional<std::string> content;
};

Parameter parameterFor(const Datum& datum) {
    if (const auto* truth = std::get_if<bool>(&datum)) return {kBool, *truth ? "t" : "f"};
    if (const auto* integer = std::get_if<std::int64_t>(&datum))
        return {std::in_range<std::int32_t>(*integer) ? kInt4 : kInt8, std::to_string(*integer)};
    if (const auto* number = std::get_if<double>(&datum))
        return {kFloat8, std::isnan(*number) ? "NaN" : fmt::format("{}", *number)};
    if (const auto* blob = std::get_if<Blob>(&datum)) return {kBytea, blob->bytes};
    const auto* text = std::get_if<Text>(&datum);
    if (text == nullptr) return {kInferred, std::nullopt};
    if (text->utf8.find('\0') != std::string::npos)
        refuse("PostgreSQL's text cannot hold a NUL character. Store it as a ByteArray");
    return {kOidsOfTypes.at(static_cast<std::size_t>(text->type)), text->utf8};
}

template <typename Number>
Number numberIn(std::string_view text) {
    Number number{};
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::string firstLineOf(std::string_view text) {
    return std::string(text.substr(0, text.find('\n')));
}

class PostgresEngine final : public Engine {
public:
    /// libpq's own complaint about a URL would quote it, password and all.
    explicit PostgresEngine(std::string url) : url_(std::move(url)) {
        PQconninfoOption* options = api_.PQconninfoParse(url_.c_str(), nullptr);
        if (options == nullptr)
            refuse(
                "This PostgreSQL URL is malformed. Percent-encode any @, /, ? or % in its "
                "password");
        api_.PQconninfoFree(options);
        connect();
    }

    Rows start(const Statement& statement, const std::stop_token& stop) override {
        settle(false);
        const Numbered numbered = numberPlaceholders(statement.text);
        checkParameterCount(numbered.count, statement);
        const bool isSound = isAlive();
        if (statement.needsTransaction && (!isSound || transaction() == PQTRANS_IDLE))
            refuseLostTransaction();
        if (!isSound) connect();
        if (send(numbered.text, statement.parameters) != 1) lose();
        api_.PQsetSingleRowMode(connection_.get());
        isUnderWay_ = isAtStartOfResult_ = true;
        changes_ = 0;
        return more(stop);
    }

    Rows more(const std::stop_token& stop) override {
        if (!isUnderWay_) refuse("No query is under way");
        Rows rows;
        while (!rows.isFull()) {
            const Result result = nextResult(stop);
            if (result == nullptr) {
                isUnderWay_ = false;
                rows.changes = changes_;
                break;
            }
            take(result.get(), rows);
        }
        rows.columns = columns_;
        rows.isInTransaction = !isUnderWay_ && transaction() != PQTRANS_IDLE;
        return rows;
    }

    /// Cancelling would abort a transaction, so there the rest of a result that is coming is read.
    /// Closing the connection does the rest, since the server then rolls back.
    void settle(bool rollsBack) override {
        if (connection_ == nullptr ||
            (!isUnderWay_ && (!rollsBack || transaction() == PQTRANS_IDLE)))
            return;
        if (!isUnderWay_) {
            const Result result = run("rollback");
            if (api_.PQresultStatus(result.get()) != PGRES_COMMAND_OK) drop();
        } else if (rollsBack) {
            drop();
        } else {
            skipResults();
        }
    }

private:
    using Result = std::unique_ptr<PGresult, void (*)(PGresult*)>;

    [[nodiscard]] PGTransactionStatusType transaction() const {
        return api_.PQtransactionStatus(connection_.get());
    }
    Result run(const char* text) { return {api_.PQexec(connection_.get(), text), api_.PQclear}; }

    /// What the URL says wins over the settings before it.
    void connect() {
        const std::array<const char*, 6> names{"connect_timeout",           "tcp_user_timeout",
                                               "fallback_application_name", "dbname",
                                               "client_encoding",           nullptr};
        const std::array<const char*, 6> values{"10",         "30000", "spyglass",
                                                url_.c_str(), "UTF8",  nullptr};
        connection_.reset(api_.PQconnectdbParams(names.data(), values.data(), 1));
        if (connection_ == nullptr) throw std::bad_alloc();
        api_.PQsetNoticeProcessor(
            connection_.get(), [](void* /*unused*/, const char* /*notice*/) {}, nullptr);
        if (api_.PQstatus(connection_.get()) != CONNECTION_OK) lose();
        const Result result =
            run("set timezone = 'UTC'; set datestyle = 'ISO'; set extra_float_digits = 3; set "
                "standard_conforming_strings = on");
        if (api_.PQresultStatus(result.get()) != PGRES_COMMAND_OK) lose();
    }

    /// A server that has restarted has closed the connection, perhaps after some last words.
    bool isAlive() {
        while (connection_ != nullptr && io::isReady(api_.PQsocket(connection_.get()), POLLIN)) {
            if (api_.PQconsumeInput(connection_.get()) != 1) connection_.reset();
        }
        return connection_ != nullptr && api_.PQstatus(connection_.get()) == CONNECTION_OK;
    }

    void drop() {
        if (std::exchange(isUnderWay_, false)) {
            std::array<char, 256> complaint{};
            const std::unique_ptr<PGcancel, void (*)(PGcancel*)> request(
                api_.PQgetCancel(connection_.get()), api_.PQfreeCancel);
            if (request != nullptr)
                api_.PQcancel(request.get(), complaint.data(), complaint.size());
        }
        connection_.reset();
    }

    [[noreturn]] void lose() {
        const std::string reason = firstLineOf(api_.PQerrorMessage(connection_.get()));
        isUnderWay_ = false;
        drop();
        refuse("PostgreSQL cannot be reached: " + reason);
    }

    int send(const std::string& text, const std::vector<Datum>& data) {
        if (data.empty()) return api_.PQsendQuery(connection_.get(), text.c_str());
        std::vector<Parameter> parameters(data.size());
        std::ranges::transform(data, parameters.begin(), parameterFor);
        std::vector<Oid> oids;
        std::vector<const char*> contents;
        std::vector<int> sizes;
        std::vector<int> areBinary;
        for (const auto& [oid, content] : parameters) {
            if (content && !std::in_range<int>(content->size())) refuse("A parameter is too large");
            oids.push_back(oid);
            contents.push_back(content ? content->c_str() : nullptr);
            sizes.push_back(content ? static_cast<int>(content->size()) : 0);
            areBinary.push_back(oid == kBytea ? 1 : 0);
        }
        return api_.PQsendQueryParams(connection_.get(), text.c_str(),
                                      static_cast<int>(data.size()), oids.data(), contents.data(),
                                      sizes.data(), areBinary.data(), 0);
    }

    Result nextResult(const std::stop_token& stop) {
        constexpr int kMillisecondsBetweenLooks = 20;
        while (api_.PQisBusy(connection_.get()) != 0) {
            if (stop.stop_requested()) {
                drop();
                refuse("The query was stopped");
            }
            pollfd input{api_.PQsocket(connection_.get()), POLLIN, 0};
            poll(&input, 1, kMillisecondsBetweenLooks);
            if (api_.PQconsumeInput(connection_.get()) != 1) lose();
        }
        return {api_.PQgetResult(connection_.get()), api_.PQclear};
    }

    void skipResults() {
        while (Result(api_.PQgetResult(connection_.get()), api_.PQclear) != nullptr) {
        }
        isUnderWay_ = false;
    }

    void take(const PGresult* result, Rows& rows) {
        const ExecStatusType status = api_.PQresultStatus(result);
        if (status != PGRES_SINGLE_TUPLE && status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK)
            fail(result);
        if (std::exchange(isAtStartOfResult_, status != PGRES_SINGLE_TUPLE)) {
            rows.data.clear();
            describe(result);
        }
        if (status == PGRES_SINGLE_TUPLE) {
            for (int index = 0; index < api_.PQnfields(result); ++index) {
                rows.data.push_back(datumAt(result, index, rows.bytes));
            }
            return;
        }
        auto* whole = const_cast<PGresult*>(result);
        if (!std::string_view(api_.PQcmdStatus(whole)).starts_with("SELECT"))
            changes_ += numberIn<std::int64_t>(api_.PQcmdTuples(whole));
    }

    /// Only the main message is given, since the details may quote the data.
    [[noreturn]] void fail(const PGresult* result) {
        const ExecStatusType status = api_.PQresultStatus(result);
        if (status != PGRES_FATAL_ERROR) {
            drop();
            refuse(status == PGRES_EMPTY_QUERY ? "There is no statement in this text"
                                               : "COPY to or from the client is not supported");
        }
        const char* message = api_.PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
        const char* state = api_.PQresultErrorField(result, PG_DIAG_SQLSTATE);
        const bool isConstraint = state != nullptr && std::string_view(state).starts_with("23");
        skipResults();
        throw ModuleError(
            isConstraint ? ModuleError::Kind::Constraint : ModuleError::Kind::Database,
            message != nullptr ? message : firstLineOf(api_.PQresultErrorMessage(result)));
    }

    void describe(const PGresult* result) {
        std::vector<Column> columns(static_cast<std::size_t>(api_.PQnfields(result)));
        int index = 0;
        for (Column& each : columns) {
            each = {api_.PQfname(result, index), typeWithOid(api_.PQftype(result, index))};
            index += 1;
        }
        columns_ = std::make_shared<const std::vector<Column>>(std::move(columns));
    }

    Datum datumAt(const PGresult* result, int index, std::size_t& bytes) const {
        if (api_.PQgetisnull(result, 0, index) != 0) return {};
        const char* start = api_.PQgetvalue(result, 0, index);
        const std::string_view text = start;
        const Oid oid = api_.PQftype(result, index);
        bytes += text.size();
        if (oid == kBool) return text == "t";
        if (oid == kInt2 || oid == kInt4 || oid == kInt8) return numberIn<std::int64_t>(text);
        if (oid == kFloat4 || oid == kFloat8) return numberIn<double>(text);
        if (oid != kBytea) return Text{std::string(text)};
        std::size_t size = 0;
        const std::unique_ptr<unsigned char, void (*)(void*)> plain(
            api_.PQunescapeBytea(reinterpret_cast<const unsigned char*>(start), &size),
            api_.PQfreemem);
        if (plain == nullptr) throw std::bad_alloc();
        return Blob{std::string(reinterpret_cast<const char*>(plain.get()), size)};
    }

    const Libpq& api_ = opened<Libpq>();
    std::string url_;
    std::unique_ptr<PGconn, void (*)(PGconn*)> connection_{nullptr, api_.PQfinish};
    std::shared_ptr<const std::vector<Column>> columns_;
    std::int64_t changes_ = 0;
    bool isUnderWay_ = false;
    bool isAtStartOfResult_ = false;
};

}  // namespace

std::unique_ptr<Engine> openPostgres(const std::string& url) {
    return std::make_unique<PostgresEngine>(url);
}

}  // namespace spyglass::modules::sql
