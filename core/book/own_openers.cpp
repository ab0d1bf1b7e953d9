#include "own_openers.h"

#include "built_in_book.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/formats/fumen/fumen.h"
#include "core/store/user_files.h"
#include "fumen_opener.h"

#include <QCryptographicHash>

#include <map>
#include <mutex>

namespace luofang {
namespace {

constexpr int ownOpenersVersion = 1;
constexpr int ownFumenLimit = 30'000;

/// Makes the book again whenever the file has other content.
class BookShelf {
public:
    std::shared_ptr<const Book> book()
    {
        const Result<QByteArray> read = readFile(ownOpenersPath(), OwnOpeners::sizeLimit);
        const QByteArray content = read ? *read : QByteArray();
        const std::scoped_lock lock(m_mutex);
        if (m_book == nullptr || content != m_content) {
            m_content = content;
            m_book = made();
        }
        return m_book;
    }

private:
    std::shared_ptr<const Book> made()
    {
        // The trainer tells the player of a damaged file. Here its sound part serves.
        KeptJson<OwnOpeners> file(ownOpenersPath());
        std::ignore = file.peek();
        std::vector<Opener> own;
        for (const OwnOpeners::Entry& entry : file.get().entries) {
            if (const std::optional<Opener>& shape = shapeOf(entry.fumen)) {
                own.push_back(*shape);
                own.back().id = entry.id.toStdString();
                own.back().name = entry.name.toStdString();
            }
        }
        return std::make_shared<const Book>(std::move(own), builtInBook());
    }

    const std::optional<Opener>& shapeOf(const QString& fumen)
    {
        const auto [shape, isNew] = m_shapes.try_emplace(fumen);
        if (const auto pages = isNew ? decodeFumen(fumen) : Error{}) {
            if (const Result<Opener> opener = openerOf(*pages))
                shape->second = *opener;
        }
        return shape->second;
    }

    std::mutex m_mutex;
    QByteArray m_content;
    std::shared_ptr<const Book> m_book;
    std::map<QString, std::optional<Opener>> m_shapes;
};

} // namespace

Result<OwnOpeners::Entry> OwnOpeners::entryOf(const QString& text)
{
    Result<FumenPages> pages = decodeFumen(text);
    if (!pages)
        return pages.error();
    if (const Result<Opener> opener = openerOf(*pages); !opener)
        return opener.error();

    const QString name = pages->front().quiz ? QString() : pages->front().comment.simplified();
    for (FumenPage& page : *pages)
        page.comment.clear();
    const Result<QString> fumen = encodeFumen(*pages);
    if (!fumen)
        return fumen.error();
    if (fumen->size() > ownFumenLimit)
        return Error{tr("An opener's fumen may have at most %1 characters.").arg(ownFumenLimit)};
    const QByteArray hash = QCryptographicHash::hash(fumen->toUtf8(), QCryptographicHash::Sha256);
    return Entry{"own-" + QString::fromLatin1(hash.left(6).toHex()), name.left(nameLimit), *fumen};
}

void OwnOpeners::describe(JsonFields& fields)
{
    fields.version(ownOpenersVersion);
    fields.list("openers", entries, capacity, [](JsonFields& each, Entry& entry) {
        each.text("id", entry.id, nameLimit);
        each.text("name", entry.name, nameLimit);
        each.text("fumen", entry.fumen, ownFumenLimit);
        if (!isOwn(entry.id.toStdString()))
            each.refuse("id", tr("a text that begins with “own-”"));
    });
    std::erase_if(entries, [](const Entry& entry) { return !isOwn(entry.id.toStdString()); });
}

std::shared_ptr<const Book> playersBook()
{
    static BookShelf shelf;
    return shelf.book();
}

QString openerName(std::string_view id)
{
    if (OwnOpeners::isOwn(id)) {
        const std::shared_ptr<const Book> book = playersBook();
        const Opener* own = book->opener(id);
        return own != nullptr && !own->name.empty() ? QString::fromStdString(own->name)
                                                    : OwnOpeners::tr("Your own opener");
    }
    const Opener* opener = builtInBook().opener(id);
    return opener ? dataText(QString::fromStdString(opener->name))
                  : QString::fromStdString(std::string(id));
}

QString openerSummary(std::string_view id)
{
    const Opener* opener = builtInBook().opener(id);
    return opener ? dataText(QString::fromStdString(opener->summary)) : QString();
}

} // namespace luofang
