<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<!-- The build copies this file with the site's own address and the package's version. -->
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
  xsi:type="TaskPaneApp">
  <!-- Workbooks record this id. If it changes, their formulas stop working. -->
  <Id>2bce3a5c-ae7e-4332-bab1-b323399732ea</Id>
  <Version>1.2.0.0</Version>
  <ProviderName>Theorycraft for Excel</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Theorycraft"/>
  <Description DefaultValue="Formulas and charts for the hidden maths of Elsword, Medieval: Total War and RollerCoaster Tycoon 2.">
    <Override Locale="ko-KR" Value="엘소드, 미디블: 토탈 워, 롤러코스터 타이쿤 2의 숨은 공식을 함수와 차트로 계산합니다."/>
  </Description>
  <IconUrl DefaultValue="https://localhost:3000/assets/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3000/assets/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3000/docs/index.html">
    <Override Locale="ko-KR" Value="https://localhost:3000/docs/index.ko.html"/>
  </SupportUrl>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets DefaultMinVersion="1.1">
      <Set Name="SharedRuntime" MinVersion="1.1"/>
      <Set Name="ExcelApi" MinVersion="1.9"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3000/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <Runtimes>
          <Runtime resid="Page.Url" lifetime="long"/>
        </Runtimes>
        <AllFormFactors>
          <!-- No namespace: a manifest allows only one, so each function's name carries its game's prefix. -->
          <ExtensionPoint xsi:type="CustomFunctions">
            <Script>
              <SourceLocation resid="Functions.Url"/>
            </Script>
            <Page>
              <SourceLocation resid="Page.Url"/>
            </Page>
            <Metadata>
              <SourceLocation resid="Metadata.Url"/>
            </Metadata>
          </ExtensionPoint>
        </AllFormFactors>
        <DesktopFormFactor>
          <GetStarted>
            <Title resid="Welcome.Title"/>
            <Description resid="Welcome.Text"/>
            <LearnMoreUrl resid="Manual.Url"/>
          </GetStarted>
          <FunctionFile resid="Page.Url"/>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="Theorycraft.Group">
                <Label resid="Group.Label"/>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Control xsi:type="Button" id="Theorycraft.OpenPane">
                  <Label resid="Button.Label"/>
                  <Supertip>
                    <Title resid="Button.Label"/>
                    <Description resid="Button.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="Page.Url"/>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon.16" DefaultValue="https://localhost:3000/assets/icon-16.png"/>
        <bt:Image id="Icon.32" DefaultValue="https://localhost:3000/assets/icon-32.png"/>
        <bt:Image id="Icon.80" DefaultValue="https://localhost:3000/assets/icon-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Page.Url" DefaultValue="https://localhost:3000/taskpane.html"/>
        <bt:Url id="Functions.Url" DefaultValue="https://localhost:3000/functions.js"/>
        <bt:Url id="Metadata.Url" DefaultValue="https://localhost:3000/functions.json">
          <bt:Override Locale="ko-KR" Value="https://localhost:3000/functions.ko.json"/>
        </bt:Url>
        <bt:Url id="Manual.Url" DefaultValue="https://localhost:3000/docs/index.html">
          <bt:Override Locale="ko-KR" Value="https://localhost:3000/docs/index.ko.html"/>
        </bt:Url>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Welcome.Title" DefaultValue="Theorycraft is ready">
          <bt:Override Locale="ko-KR" Value="Theorycraft를 사용할 수 있습니다"/>
        </bt:String>
        <bt:String id="Group.Label" DefaultValue="Game maths">
          <bt:Override Locale="ko-KR" Value="게임 계산"/>
        </bt:String>
        <bt:String id="Button.Label" DefaultValue="Theorycraft"/>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="Welcome.Text" DefaultValue="Type =MTW.CTK(7,2) into a cell, or choose Theorycraft on the Home tab.">
          <bt:Override Locale="ko-KR" Value="셀에 =MTW.CTK(7,2)를 입력하거나 홈 탭에서 Theorycraft를 누르세요."/>
        </bt:String>
        <bt:String id="Button.Tip" DefaultValue="Compare Elsword builds, match Medieval soldiers, plan a RollerCoaster park, or find a function.">
          <bt:Override Locale="ko-KR" Value="엘소드 세팅을 비교하고, 미디블 병사의 승률을 구하고, 롤러코스터 공원을 계획하거나 함수를 찾습니다."/>
        </bt:String>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
