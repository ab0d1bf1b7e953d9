#include "dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QStandardPaths>

namespace luofang {
namespace {

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                            QMessageBox::StandardButton button)
{
    auto* box = new QMessageBox(icon, QApplication::applicationDisplayName(), {}, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDefaultButton(button);
    return box;
}

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filters,
                            const FileUse& use)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(
        parent, title, QFileInfo::exists(documents) ? documents : QDir::homePath(), filters);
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

void showMessage(QWidget* parent, const QString& text, QMessageBox::Icon icon)
{
    makeMessageBox(parent, icon, text, QMessageBox::Ok)->open();
}

void askThen(QWidget* parent, const QString& question, const QString& yesButton,
             std::function<void()> onYes)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    const QPushButton* yes = box->addButton(yesButton, QMessageBox::AcceptRole);
    QObject::connect(box, &QDialog::finished, box, [box, yes, onYes = std::move(onYes)] {
        if (box->clickedButton() == yes)
            onYes();
    });
    box->open();
}

void askToOpen(QWidget* parent, const QString& title, const QString& filters, const FileUse& open,
               const QString& folder)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filters, open);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (!folder.isEmpty())
        dialog->setDirectory(folder);
    dialog->open();
}

void askToSave(QWidget* parent, const QString& title, const QString& filters, const QString& name,
               const FileUse& save)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filters, save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

} // namespace luofang
