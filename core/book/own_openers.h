#pragma once

#include "book.h"
#include "core/store/kept_json.h"

namespace luofang {

/// The openers that the player has pasted, as their file has them.
struct OwnOpeners {
    Q_DECLARE_TR_FUNCTIONS(OwnOpeners)

public:
    static constexpr qint64 sizeLimit = 4 << 20;
    static constexpr int capacity = 100;
    static constexpr int nameLimit = 64;

    struct Entry {
        QString id;
        QString name;
        QString fumen;
    };
    std::vector<Entry> entries;

    /// Of the fumen in a text, if it shows an opener. The same pages have the same id, and the name
    /// is their first comment if they have one.
    static Result<Entry> entryOf(const QString& text);
    static bool isOwn(std::string_view id) { return id.starts_with("own-"); }

    void describe(JsonFields& fields);
};

/// The player's own openers and then the built-in ones. It follows their file, and serves any
/// thread.
std::shared_ptr<const Book> playersBook();

/// In the current language, for any opener of that book or one that has been deleted from it.
QString openerName(std::string_view id);
/// A sentence on what it does, in the current language. Empty unless it is built in.
QString openerSummary(std::string_view id);

} // namespace luofang
