#include "dialogs.h"

#include "widgets.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QStandardPaths>

namespace luofang {
namespace {

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const DialogText& text,
                            QMessageBox::StandardButton button)
{
    auto* box = new QMessageBox(icon, QApplication::applicationDisplayName(), {}, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    whenTranslated(box, [box, text] { box->setText(text.text()); });
    box->setDefaultButton(button);
    return box;
}

QFileDialog* makeFileDialog(QWidget* parent, const DialogText& title, const DialogText& filters,
                            const FileUse& use)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog =
        new QFileDialog(parent, {}, QFileInfo::exists(documents) ? documents : QDir::homePath());
    whenTranslated(dialog, [dialog, title, filters] {
        const qsizetype chosen = dialog->nameFilters().indexOf(dialog->selectedNameFilter());
        dialog->setWindowTitle(title.text());
        dialog->setNameFilter(filters.text());
        if (chosen > 0)
            dialog->selectNameFilter(dialog->nameFilters().value(chosen));
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the dialog has closed before a game starts or a message shows.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [parent, use](const QString& path) {
            if (const Status status = use(path); !status)
                showMessage(parent, status.error().message);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

void showMessage(QWidget* parent, const DialogText& text, QMessageBox::Icon icon)
{
    makeMessageBox(parent, icon, text, QMessageBox::Ok)->open();
}

void askThen(QWidget* parent, const DialogText& question, const DialogText& yesButton,
             std::function<void()> onYes)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    QPushButton* yes = box->addButton(yesButton.text(), QMessageBox::AcceptRole);
    whenTranslated(box, [yes, yesButton] { yes->setText(yesButton.text()); });
    QObject::connect(box, &QDialog::finished, box, [box, yes, onYes = std::move(onYes)] {
        if (box->clickedButton() == yes)
            onYes();
    });
    box->open();
}

void askToOpen(QWidget* parent, const DialogText& title, const DialogText& filters,
               const FileUse& open, const QString& folder)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filters, open);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (!folder.isEmpty())
        dialog->setDirectory(folder);
    dialog->open();
}

void askToSave(QWidget* parent, const DialogText& title, const DialogText& filters,
               const QString& name, const FileUse& save)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filters, save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

} // namespace luofang
