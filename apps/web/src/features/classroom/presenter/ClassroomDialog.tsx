import { Button, Checkbox, Loader, NativeSelect } from "@mantine/core";
import type { RoomStatus } from "@tuplescope/protocol";
import { useState } from "react";
import { encode } from "uqr";
import { useDesign } from "../../../state/design/store";
import { useUi } from "../../../state/view/store";
import { CopyableLink } from "../../../ui/CopyableLink";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { closeDialog } from "../../../ui/dialogs/store";
import { SubmitButton } from "../../../ui/forms/SubmitButton";
import { runAndReportErrors } from "../../../ui/notifications/notify";
import { Section } from "../../../ui/Section";
import { RecordedKeysCheckbox } from "../../sharing/RecordedKeysCheckbox";
import { getRoomClient } from "../room/room-client";
import { dialogTexts, presenterTexts } from "./messages";
import { startSharing, stopSharing } from "./session";
import { listSharedData } from "./shared-data";
import { useClassroom } from "./store";
import { refreshRoomStatus, useRoomStatus } from "./use-room-status";
import { useWatcherCountText } from "./use-watcher-count-text";
import "./presenter.css";

/** Renders dark on light in both color schemes, with the 4-module quiet zone that scanners require. */
function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg className="room-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={dialogTexts.qrCode()}>
      <path d={path} />
    </svg>
  );
}

function BulletList({ title, lines }: { title: string; lines: string[] }) {
  return (
    <Section title={title}>
      <ul className="room-list">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Section>
  );
}

function ConsentForm({ links }: Pick<RoomStatus, "links">) {
  const { shared, notShared } = listSharedData(useDesign((state) => state.design));
  const [includesRecordedKeys, setIncludesRecordedKeys] = useState(false);
  return (
    <>
      <BulletList title={dialogTexts.sharedHeading()} lines={shared} />
      <BulletList title={dialogTexts.notSharedHeading()} lines={notShared} />
      <RecordedKeysCheckbox
        checked={includesRecordedKeys}
        onChange={setIncludesRecordedKeys}
        description={dialogTexts.recordedKeysWarning()}
      />
      <div className="dialog-footer">
        <span className="muted">{dialogTexts.plainHttp()}</span>
        <SubmitButton onClick={() => runAndReportErrors(() => startSharing(links, includesRecordedKeys))}>
          {dialogTexts.start()}
        </SubmitButton>
      </div>
    </>
  );
}

function WatchLinkPanel({ links }: Pick<RoomStatus, "links">) {
  const watcherCountText = useWatcherCountText();
  const linkIndex = useClassroom((state) => state.linkIndex);
  const link = links[linkIndex] ?? links[0]!;
  return (
    <div className="room-link-panel">
      <QrCode text={link} />
      <p className="room-link">{link.replace("http://", "")}</p>
      <CopyableLink key={link} link={link} label={dialogTexts.watchLink()} />
      {links.length > 1 && (
        <NativeSelect
          label={dialogTexts.otherAddress()}
          data={links.map((url, index) => ({ value: String(index), label: new URL(url).hostname }))}
          value={String(linkIndex)}
          onChange={(event) => useClassroom.setState({ linkIndex: Number(event.target.value) })}
        />
      )}
      <div className="dialog-footer">
        <span role="status">{watcherCountText ?? presenterTexts.offlineDescription()}</span>
        <Button variant="default" onClick={stopSharing}>
          {dialogTexts.stop()}
        </Button>
        <Button onClick={closeDialog}>{dialogTexts.done()}</Button>
      </div>
    </div>
  );
}

function PracticeSwitch({ practice: { allowed, runs, maxRuns } }: Pick<RoomStatus, "practice">) {
  const [pendingAllowed, setPendingAllowed] = useState<boolean>();
  const setPracticeAllowed = async (isAllowed: boolean) => {
    setPendingAllowed(isAllowed);
    await runAndReportErrors(() => getRoomClient().setPracticeAllowed(isAllowed));
    await refreshRoomStatus();
    setPendingAllowed(undefined);
  };
  return (
    <Checkbox
      label={dialogTexts.allowPractice()}
      description={allowed ? dialogTexts.practiceUsage({ runs, maxRuns }) : dialogTexts.practiceLimit({ maxRuns })}
      checked={pendingAllowed ?? allowed}
      onChange={(event) => setPracticeAllowed(event.target.checked)}
    />
  );
}

export default function ClassroomDialog() {
  const room = useRoomStatus();
  const isSharing = useClassroom((state) => state.session !== undefined);
  const largeText = useUi((state) => state.largeText);
  return (
    <Dialog title={dialogTexts.title()}>
      <div className="stack room-options">
        <Checkbox
          label={dialogTexts.presenterView()}
          checked={largeText}
          onChange={(event) => useUi.setState({ largeText: event.target.checked })}
        />
        {room && <PracticeSwitch practice={room.practice} />}
      </div>
      {room === undefined && <Loader size="sm" aria-label={dialogTexts.loading()} />}
      {room === null && (
        <div className="stack">
          <p>{dialogTexts.noRoom()}</p>
          <code className="code-block">tuplescope --room</code>
          <p className="muted">{dialogTexts.noRoomNote()}</p>
        </div>
      )}
      {room && (isSharing ? <WatchLinkPanel links={room.links} /> : <ConsentForm links={room.links} />)}
    </Dialog>
  );
}
