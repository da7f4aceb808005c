#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <cmath>
#include <thread>
#include <unordered_map>

#include "runtime/modules/sql/engine.h"

namespace spyglass::modules::sql {
namespace {

using namespace std::chrono_literals;

struct Sqlite {
    SharedLibrary library{"libsqlite3.so.0", "libsqlite3-0"};

    SPYGLASS_IMPORT(sqlite3_bind_blob64);
    SPYGLASS_IMPORT(sqlite3_bind_double);
    SPYGLASS_IMPORT(sqlite3_bind_int64);
    SPYGLASS_IMPORT(sqlite3_bind_null);
    SPYGLASS_IMPORT(sqlite3_bind_parameter_count);
    SPYGLASS_IMPORT(sqlite3_bind_text64);
    SPYGLASS_IMPORT(sqlite3_busy_handler);
    SPYGLASS_IMPORT(sqlite3_changes64);
    SPYGLASS_IMPORT(sqlite3_clear_bindings);
    SPYGLASS_IMPORT(sqlite3_close_v2);
    SPYGLASS_IMPORT(sqlite3_column_blob);
    SPYGLASS_IMPORT(sqlite3_column_bytes);
    SPYGLASS_IMPORT(sqlite3_column_count);
    SPYGLASS_IMPORT(sqlite3_column_decltype);
    SPYGLASS_IMPORT(sqlite3_column_double);
    SPYGLASS_IMPORT(sqlite3_column_int64);
    SPYGLASS_IMPORT(sqlite3_column_name);
    SPYGLASS_IMPORT(sqlite3_column_type);
    SPYGLASS_IMPORT(sqlite3_errcode);
    SPYGLASS_IMPORT(sqlite3_errmsg);
    SPYGLASS_IMPORT(sqlite3_exec);
    SPYGLASS_IMPORT(sqlite3_finalize);
    SPYGLASS_IMPORT(sqlite3_get_autocommit);
    SPYGLASS_IMPORT(sqlite3_open_v2);
    SPYGLASS_IMPORT(sqlite3_prepare_v2);
    SPYGLASS_IMPORT(sqlite3_progress_handler);
    SPYGLASS_IMPORT(sqlite3_reset);
    SPYGLASS_IMPORT(sqlite3_step);
    SPYGLASS_IMPORT(sqlite3_stmt_readonly);
    SPYGLASS_IMPORT(sqlite3_stmt_status);
    SPYGLASS_IMPORT(sqlite3_total_changes64);
};

constexpr Nanoseconds kBriefTime = 300us;
constexpr Nanoseconds kLongestLockWait = 30s;
constexpr std::size_t kMostPrepared = 200;

/// SQLite has only five types, so the rest go by what the column was declared as.
Type typeDeclaredAs(const char* declaration) {
    std::string word = declaration == nullptr ? "" : declaration;
    word.resize(std::min(word.find_first_of(" ("), word.size()));
    std::ranges::transform(word, word.begin(),
                           [](char each) { return static_cast<char>(each | ' '); });
    if (word == "boolean" || word == "bool") return Type::Boolean;
    if (word == "decimal" || word == "numeric") return Type::Decimal;
    if (word.starts_with("timestamp") || word == "datetime") return Type::Moment;
    if (word == "date") return Type::Date;
    if (word == "time") return Type::Time;
    return word == "uuid" ? Type::Uuid : Type::Plain;
}

/// A numeric column would round more digits than a double has.
void checkDigits(std::string_view decimal) {
    const std::size_t first = std::min(decimal.find_first_of("123456789"), decimal.size());
    const std::string_view digits =
        decimal.substr(first, decimal.find_last_of("123456789") + 1 - first);
    if (digits.size() - static_cast<std::size_t>(std::ranges::count(digits, '.')) <= 15) return;
    refuse(
        "SQLite keeps integers of 64 bits, and other numbers to 15 digits. Store a longer one as a "
        "String");
}

class SqliteEngine final : public Engine {
public:
    explicit SqliteEngine(const std::string& path) {
        sqlite3* database = nullptr;
        const int status = api_.sqlite3_open_v2(
            path.c_str(), &database,
            SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
        database_.reset(database);
        const auto check = [&](int result) {
            if (result != SQLITE_OK)
                refuse(fmt::format("Cannot open {}: {}", path, api_.sqlite3_errmsg(database)));
        };
        check(status);
        constexpr int kStepsBetweenLooks = 1000;
        api_.sqlite3_progress_handler(
            database, kStepsBetweenLooks,
            [](void* self) { return static_cast<SqliteEngine*>(self)->mustStop() ? 1 : 0; }, this);
        api_.sqlite3_busy_handler(
            database,
            [](void* self, int /*count*/) {
                return static_cast<SqliteEngine*>(self)->waitForLock() ? 1 : 0;
            },
            this);
        begin({});
        // Readers then never wait for the writer. Changing to this mode does not ask the busy
        // handler.
        int result = SQLITE_OK;
        while ((result = run("pragma journal_mode = wal")) == SQLITE_BUSY && waitForLock()) {
        }
        check(result);
        check(run("pragma synchronous = full; pragma foreign_keys = on"));
    }

    Rows start(const Statement& statement, const std::stop_token& stop) override {
        settle(false);
        begin(stop);
        if (statement.needsTransaction && !isInTransaction()) refuseLostTransaction();
        changes_ = 0;
        for (std::string_view rest = statement.text;;) {
            Prepared& prepared = prepare(rest, statement);
            const Instant started = Clock::now();
            bind(prepared, statement);
            Rows rows = more(stop);
            prepared.isBrief = rows.changes && Clock::now() - started < kBriefTime;
            if (rest.empty()) return rows;
            while (!rows.changes) {
                rows = more(stop);
            }
        }
    }

    Rows more(const std::stop_token& stop) override {
        if (current_ == nullptr) refuse("No query is under way");
        begin(stop);
        return step();
    }

    std::optional<Rows> tryBriefly(const Statement& statement) override {
        const auto known = prepared_.find(statement.text);
        if (current_ != nullptr || known == prepared_.end() || !known->second.isRead ||
            !known->second.isBrief || (statement.needsTransaction && !isInTransaction())) {
            return std::nullopt;
        }
        begin({});
        briefUntil_ = began_ + kBriefTime;
        changes_ = 0;
        try {
            bind(known->second, statement);
            if (Rows rows = step(); rows.changes) return rows;
        } catch (const ModuleError&) {
            known->second.isBrief = false;  // A worker will come to the same error, if it is one.
        }
        settle(false);
        return std::nullopt;
    }

    void settle(bool rollsBack) override {
        if (const Prepared* prepared = std::exchange(current_, nullptr)) {
            api_.sqlite3_reset(prepared->handle.get());
            api_.sqlite3_clear_bindings(prepared->handle.get());
        }
        if (!rollsBack || !isInTransaction()) return;
        begin({});
        run("rollback");
    }

private:
    using Handle = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    struct Prepared {
        Handle handle;
        std::shared_ptr<const std::vector<Column>> columns;
        int version = -1;  ///< How often SQLite had prepared it again when the columns were read.
        bool isRead = false;
        bool isBrief = false;
    };

    void begin(const std::stop_token& stop) {
        stop_ = stop;
        began_ = Clock::now();
        briefUntil_.reset();
    }

    [[nodiscard]] bool mustStop() const {
        return stop_.stop_requested() || (briefUntil_ && Clock::now() > *briefUntil_);
    }
    [[nodiscard]] bool isInTransaction() const {
        return api_.sqlite3_get_autocommit(database_.get()) == 0;
    }
    int run(const char* text) {
        return api_.sqlite3_exec(database_.get(), text, nullptr, nullptr, nullptr);
    }

    [[nodiscard]] bool waitForLock() const {
        if (briefUntil_ || mustStop() || Clock::now() - began_ > kLongestLockWait) return false;
        std::this_thread::sleep_for(1ms);
        return true;
    }

    [[noreturn]] void fail() {
        const bool isConstraint = api_.sqlite3_errcode(database_.get()) == SQLITE_CONSTRAINT;
        const std::string text = api_.sqlite3_errmsg(database_.get());
        settle(false);
        throw ModuleError(
            isConstraint ? ModuleError::Kind::Constraint : ModuleError::Kind::Database, text);
    }

    /// Takes a statement off the text. It has no handle if there was only a comment.
    Handle compile(std::string_view& rest) {
        sqlite3_stmt* made = nullptr;
        const char* tail = nullptr;
        if (api_.sqlite3_prepare_v2(database_.get(), rest.data(), static_cast<int>(rest.size()),
                                    &made, &tail) != SQLITE_OK)
            fail();
        rest.remove_prefix(static_cast<std::size_t>(tail - rest.data()));
        skipBlanks(rest);
        return {made, api_.sqlite3_finalize};
    }

    static void skipBlanks(std::string_view& rest) {
        for (;;) {
            rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n;"), rest.size()));
            if (!rest.starts_with("--") && !rest.starts_with("/*")) return;
            const std::string_view end = rest.starts_with("--") ? "\n" : "*/";
            rest.remove_prefix(std::min(rest.find(end, 2), rest.size() - end.size()) + end.size());
        }
    }

    Prepared& prepare(std::string_view& rest, const Statement& statement) {
        const std::string text(rest);
        if (const auto known = prepared_.find(text); known != prepared_.end()) {
            rest = {};
            return known->second;
        }
        skipBlanks(rest);
        if (rest.empty()) refuse("There is no statement in this text");
        Handle handle = compile(rest);
        if (!rest.empty() && !statement.parameters.empty())
            refuse("Only a single statement can have parameters");
        if (prepared_.size() >= kMostPrepared) prepared_.clear();
        const bool isRead = api_.sqlite3_stmt_readonly(handle.get()) != 0 &&
                            api_.sqlite3_column_count(handle.get()) > 0;
        // One that has others after it is kept only until the next such, under no text at all.
        return prepared_
            .insert_or_assign(rest.empty() ? text : std::string(1, '\0'),
                              Prepared{.handle = std::move(handle), .isRead = isRead})
            .first->second;
    }

    void bind(Prepared& prepared, const Statement& statement) {
        sqlite3_stmt* handle = prepared.handle.get();
        checkParameterCount(static_cast<std::size_t>(api_.sqlite3_bind_parameter_count(handle)),
                            statement);
        current_ = &prepared;
        changesBefore_ = api_.sqlite3_total_changes64(database_.get());
        int place = 0;
        for (const Datum& each : statement.parameters) {
            if (bindAt(++place, each) != SQLITE_OK) fail();
        }
    }

    int bindAt(int place, const Datum& datum) {
        sqlite3_stmt* handle = current_->handle.get();
        const auto copying =
            std::bit_cast<sqlite3_destructor_type>(std::intptr_t{-1});  // SQLITE_TRANSIENT
        if (const auto* truth = std::get_if<bool>(&datum))
            return api_.sqlite3_bind_int64(handle, place, *truth ? 1 : 0);
        if (const auto* integer = std::get_if<std::int64_t>(&datum))
            return api_.sqlite3_bind_int64(handle, place, *integer);
        if (const auto* blob = std::get_if<Blob>(&datum))
            return api_.sqlite3_bind_blob64(handle, place, blob->bytes.data(), blob->bytes.size(),
                                            copying);
        if (const auto* number = std::get_if<double>(&datum)) {
            if (std::isnan(*number)) refuse("SQLite cannot keep a NaN, and would store NULL");
            return api_.sqlite3_bind_double(handle, place, *number);
        }
        const auto* text = std::get_if<Text>(&datum);
        if (text == nullptr) return api_.sqlite3_bind_null(handle, place);
        if (text->type == Type::Decimal) checkDigits(text->utf8);
        return api_.sqlite3_bind_text64(handle, place, text->utf8.data(), text->utf8.size(),
                                        copying, SQLITE_UTF8);
    }

    Rows step() {
        Prepared& prepared = *current_;
        sqlite3_stmt* handle = prepared.handle.get();
        Rows rows;
        int status = SQLITE_ROW;
        while (!rows.isFull() && (status = api_.sqlite3_step(handle)) == SQLITE_ROW) {
            for (int index = 0, count = api_.sqlite3_column_count(handle); index < count; ++index) {
                rows.data.push_back(datumAt(index, rows.bytes));
            }
        }
        if (status != SQLITE_ROW && status != SQLITE_DONE) fail();
        describe(prepared);
        rows.columns = prepared.columns;
        if (status == SQLITE_DONE) {
            // After a statement that changes no rows, SQLite still has the count of the last that
            // did.
            if (api_.sqlite3_total_changes64(database_.get()) != changesBefore_)
                changes_ += api_.sqlite3_changes64(database_.get());
            rows.changes = changes_;
            settle(false);
        }
        rows.isInTransaction = isInTransaction();
        return rows;
    }

    Datum datumAt(int index, std::size_t& bytes) const {
        sqlite3_stmt* handle = current_->handle.get();
        const int type = api_.sqlite3_column_type(handle, index);
        if (type == SQLITE_NULL) return {};
        if (type == SQLITE_INTEGER) return std::int64_t{api_.sqlite3_column_int64(handle, index)};
        if (type == SQLITE_FLOAT) return api_.sqlite3_column_double(handle, index);
        const auto* start = static_cast<const char*>(api_.sqlite3_column_blob(handle, index));
        const auto size = static_cast<std::size_t>(api_.sqlite3_column_bytes(handle, index));
        bytes += size;
        std::string content(std::string_view(start, size));
        return type == SQLITE_TEXT ? Datum(Text{std::move(content)}) : Blob{std::move(content)};
    }

    void describe(Prepared& prepared) const {
        sqlite3_stmt* handle = prepared.handle.get();
        const int version = api_.sqlite3_stmt_status(handle, SQLITE_STMTSTATUS_REPREPARE, 0);
        if (version == prepared.version) return;
        std::vector<Column> columns;
        for (int index = 0, count = api_.sqlite3_column_count(handle); index < count; ++index) {
            const char* name = api_.sqlite3_column_name(handle, index);
            if (name == nullptr) throw std::bad_alloc();
            columns.push_back({name, typeDeclaredAs(api_.sqlite3_column_decltype(handle, index))});
        }
        prepared.columns = std::make_shared<const std::vector<Column>>(std::move(columns));
        prepared.version = version;
    }

    const Sqlite& api_ = opened<Sqlite>();
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, api_.sqlite3_close_v2};
    std::unordered_map<std::string, Prepared> prepared_;
    Prepared* current_ = nullptr;
    std::int64_t changesBefore_ = 0;
    std::int64_t changes_ = 0;
    std::stop_token stop_;
    Instant began_;
    std::optional<Instant> briefUntil_;  ///< While it is on the VM's thread.
};

}  // namespace

std::unique_ptr<Engine> openSqlite(const std::string& path) {
    return std::make_unique<SqliteEngine>(path);
}

}  // namespace spyglass::modules::sql
