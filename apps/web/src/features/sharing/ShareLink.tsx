import { parseShareUrl } from "@tuplescope/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { features, type LinkTarget } from "../../state/registry/features";
import { CopyableLink } from "../../ui/CopyableLink";
import { TextField } from "../../ui/forms/TextField";
import { sharingMessages, shareLinkTexts as texts } from "./messages";
import { chosenShareUrl, getDefaultShareUrl } from "./share-url";

const LOOPBACK_HOSTNAME_PATTERN = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

async function findLinkTarget(): Promise<LinkTarget | undefined> {
  const targets = await Promise.all(features.map((feature) => feature.getLinkTarget?.()));
  return targets.find(Boolean);
}

const validateShareUrl = (text: string) =>
  !text.trim() || parseShareUrl(text) ? undefined : sharingMessages.invalidShareUrl();

/** Renders `children` with the address for links, above the field that sets that address. */
export function SiteAddress({ defaultUrl, children }: { defaultUrl: string; children(url: string): ReactNode }) {
  const [chosenUrl, setChosenUrl] = useState(() => parseShareUrl(chosenShareUrl.get() ?? ""));
  const url = chosenUrl ?? defaultUrl;
  const isLoopback = LOOPBACK_HOSTNAME_PATTERN.test(new URL(url).hostname);
  const chooseUrl = (text: string) => {
    chosenShareUrl.set(parseShareUrl(text));
    setChosenUrl(parseShareUrl(text));
  };
  return (
    <div className="stack">
      {children(url)}
      <TextField
        label={texts.siteAddress()}
        description={isLoopback ? texts.loopbackAddressHelp() : texts.siteAddressHelp()}
        placeholder={defaultUrl}
        value={chosenUrl ?? ""}
        validate={validateShareUrl}
        commitDelayMs={0}
        onChange={chooseUrl}
      />
    </div>
  );
}

function SiteLink({ fragment, defaultUrl, label }: { fragment: string; defaultUrl: string; label: string }) {
  return (
    <SiteAddress defaultUrl={defaultUrl}>
      {(url) => <CopyableLink key={url} link={`${url}#${fragment}`} label={label} />}
    </SiteAddress>
  );
}

/** Shows a link to the URL fragment `fragment`. If a feature has an address for it, that link is shown first. */
export function ShareLink({ fragment }: { fragment: string }) {
  const [lookup, setLookup] = useState<[target: LinkTarget | undefined, defaultUrl: string]>();
  useEffect(() => void Promise.all([findLinkTarget(), getDefaultShareUrl()]).then(setLookup), []);
  if (!lookup) return null;
  const [target, defaultUrl] = lookup;
  if (!target) return <SiteLink fragment={fragment} defaultUrl={defaultUrl} label={texts.link()} />;
  return (
    <>
      <CopyableLink link={`${target.url}#${fragment}`} label={texts.link()} />
      <p className="muted">{target.description}</p>
      <details>
        <summary>{texts.outsideRoom()}</summary>
        <SiteLink fragment={fragment} defaultUrl={defaultUrl} label={texts.outsideRoomAddress()} />
      </details>
    </>
  );
}
