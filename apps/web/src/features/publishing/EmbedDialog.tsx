import { formatMessage, getErrorMessage, getLocale, type Message } from "@tuplescope/core";
import { createEmbedUrl, formatEmbedElement, validatePublication } from "@tuplescope/pages";
import { type Design, getSettings } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { useDesign } from "../../state/design/store";
import { CopyableLink } from "../../ui/CopyableLink";
import { Dialog } from "../../ui/dialogs/Dialog";
import { createDesignFragment } from "../sharing/link";
import { SiteAddress } from "../sharing/ShareLink";
import { getDefaultShareUrl } from "../sharing/share-url";
import { publishingMessages, publishingTexts as texts } from "./messages";
import { usePublicationForm } from "./use-publication-form";

type Preparation = { designFragment: string; defaultUrl: string } | { errorMessage: Message };

async function prepareEmbed(design: Design, includesRecordedKeys: boolean): Promise<Preparation> {
  try {
    validatePublication(design, { controls: [] });
  } catch (error) {
    return { errorMessage: getErrorMessage(error) };
  }
  return createDesignFragment(design, includesRecordedKeys).then(
    async (designFragment) => ({ designFragment, defaultUrl: await getDefaultShareUrl() }),
    (error) => ({ errorMessage: publishingMessages.usePageInstead({ cause: getErrorMessage(error) }) }),
  );
}

export default function EmbedDialog() {
  const design = useDesign((state) => state.design);
  const { fields, viewOptions, includesRecordedKeys, isComplete } = usePublicationForm(design);
  const [preparation, setPreparation] = useState<Preparation>();
  useEffect(() => {
    let isCurrent = true;
    void prepareEmbed(design, includesRecordedKeys).then((result) => isCurrent && setPreparation(result));
    return () => {
      isCurrent = false;
    };
  }, [design, includesRecordedKeys]);

  const renderCode = (siteUrl: string, designFragment: string) => {
    const createUrl = (url: string) =>
      createEmbedUrl({ ...viewOptions, siteUrl: url, designFragment, locale: getLocale() });
    const html = formatEmbedElement(createUrl(siteUrl), getSettings(design).name);
    return (
      <>
        <CopyableLink key={html} link={html} label={texts.embedCode()} copyLabel={texts.copyCode()} />
        <a className="link start" href={createUrl("./")} target="_blank" rel="noreferrer">
          {texts.preview()}
        </a>
      </>
    );
  };

  return (
    <Dialog title={texts.embedTitle()}>
      <div className="stack">
        <p>{texts.embedContent()}</p>
        {fields}
        {preparation && "errorMessage" in preparation && <p role="alert">{formatMessage(preparation.errorMessage)}</p>}
        {preparation && "designFragment" in preparation && isComplete && (
          <SiteAddress defaultUrl={preparation.defaultUrl}>
            {(siteUrl) => renderCode(siteUrl, preparation.designFragment)}
          </SiteAddress>
        )}
      </div>
    </Dialog>
  );
}
