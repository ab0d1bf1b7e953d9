#pragma once

#include "core/base/search_worker.h"
#include "core/book/own_openers.h"
#include "core/book/yield.h"
#include "core/training/training_record.h"
#include "ui/kit/page.h"

#include <map>

class QCheckBox;
class QPushButton;

namespace luofang {

class Album;
class OpenerSheet;

/// Every opener of the book and of the player's own, to be looked at and chosen for training.
class OpenerGallery : public Page {
    Q_OBJECT

public:
    explicit OpenerGallery(TrainingLog& log, QWidget* parent = nullptr);

    /// Reads the player's own openers again, and shows the log as it is.
    void open();
    /// Asks for a name, and makes the fumen in this text one of the player's openers.
    void paste(const QString& text);

signals:
    void chosen(const QString& id);
    void mineChosen();
    void weakChosen();
    /// A file has been read or written, or could not be. The notice may be empty.
    void stored(const luofang::Status& status, const QString& notice = {});

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Entries = std::vector<OwnOpeners::Entry>;

    QWidget* makeSide();
    [[nodiscard]] const Opener& current() const;
    [[nodiscard]] QString currentId() const { return QString::fromStdString(current().id); }
    const OpenerYield& yieldOfOpener(const Opener& opener);
    [[nodiscard]] std::optional<double> chanceOf(const Opener& opener) const;
    void weighNext();
    void showBook(const QString& id);
    void showLeaves(int row);
    void showCurrent();
    void setMine(const QString& id, bool isMine);
    bool changeOwn(const QString& id, const std::function<void(Entries&)>& edit);
    void rename();
    void remove();

    TrainingLog& m_log;
    KeptJson<OwnOpeners> m_own;
    std::shared_ptr<const Book> m_book;
    std::map<std::string, OpenerYield> m_yields;
    std::map<std::string, double> m_chances;
    Album* m_album;
    OpenerSheet* m_sheet;
    QWidget* m_side = nullptr;
    QCheckBox* m_isMine;
    QWidget* m_ownButtons;
    QPushButton* m_mine;
    QPushButton* m_weak;
    SearchWorker m_worker;
};

} // namespace luofang
