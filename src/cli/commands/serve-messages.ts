import type { Text } from '../../core/text.js';

const usually =
  (en: string, zh: string) =>
  (value: number | string): Text => ({
    en: `${en} (default ${value})`,
    zh: `${zh}（默认 ${value}）`,
  });

export const messages = {
  summary: { en: 'Let others play over SSH', zh: '开启 SSH 服务器，供他人连入游玩' },
  flags: {
    host: usually('The address to listen on; 0.0.0.0 for all', '监听的地址；0.0.0.0 表示全部'),
    port: usually('The port; 0 for any free one', '端口；0 表示任选空闲端口'),
    authorizedKeys: { en: 'Admit only the public keys in this file', zh: '只允许此文件中的公钥登录' },
    forceCommand: {
      en: "Run one visitor's SSH_ORIGINAL_COMMAND, behind the system's sshd",
      zh: '在系统 sshd 之后运行一位访客的 SSH_ORIGINAL_COMMAND',
    },
    connections: usually('The most connections', '连接总数上限'),
    connectionsPerAddress: usually(
      'The most connections from one address, unless on loopback',
      '每个地址的连接数上限，监听回环地址时除外',
    ),
    loginMs: usually('Seconds to log in', '登录时限，以秒计'),
    idleMs: usually('Seconds without input before hanging up', '无操作多少秒后断开'),
    searchMs: usually('The longest search, in milliseconds', '单次搜索的时限，以毫秒计'),
    workers: usually('The most searches at once', '同时进行的搜索数上限'),
    storageBytes: usually('Kilobytes stored for each player', '每位玩家的存储上限，以 KB 计'),
    players: usually('The most players with stored games', '保存进度的玩家数上限'),
    tables: usually('The most tables in the lobby', '大厅的棋桌数上限'),
  },
  examples: {
    local: { en: 'Try it on this machine', zh: '在本机试用' },
    private: { en: 'Open it to friends whose keys are in a file', zh: '只对文件中列出公钥的朋友开放' },
  },
  listening: (address: string, port: number): Text => ({
    en: `Listening on ${address}, port ${port}. Ctrl-C stops the server.`,
    zh: `正在监听 ${address} 的 ${port} 端口。按 Ctrl-C 停止。`,
  }),
  fingerprint: (fingerprint: string): Text => ({
    en: `Host key: ${fingerprint}`,
    zh: `主机密钥：${fingerprint}`,
  }),
  connect: (command: string): Text => ({ en: `Connect with: ${command}`, zh: `连接命令：${command}` }),
  loopback: {
    en: 'Only this machine can connect; --host 0.0.0.0 lets others in.',
    zh: '目前只有本机能连接；加上 --host 0.0.0.0 可让其他人连入。',
  },
};
